// Runs in the page: finds what is wrong with its layout, and plays by its buttons.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  window.faults = () => {
    const found = [];
    const note = (fault, element) => found.push(`${fault}: ${element.id || element.textContent}`);
    const page = document.documentElement;
    const isTouch = document.body.dataset.face === "touch";
    if (page.scrollWidth > innerWidth || (isTouch && page.scrollHeight > innerHeight)) found.push("the page scrolls");
    for (const element of all(".board button, #field, #prompt, #screen")) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) note("out of view", element);
      if (isTouch && element.matches("button") && Math.min(width, height) < 43.9) note("small", element);
      if (element.scrollWidth > element.clientWidth + 1) note("spills", element);
      const isUnder = (y) => !element.contains(document.elementFromPoint(left + width / 2, y));
      if (height && [top + 3, bottom - 3].some(isUnder)) note("covered", element);
    }
    return found;
  };

  /** Turns the cards or rolls the dice again, and gives the faults of every moment of that. */
  window.faultsInMotion = () => {
    const pieces = all("#turned > *");
    const animations = pieces.flatMap((piece) => {
      piece.parentNode.append(piece);
      return piece.getAnimations();
    });
    const found = new Set(animations.length ? [] : ["nothing moves"]);
    for (let ms = 0; ms < 550; ms += 20) {
      for (const animation of animations) animation.currentTime = ms;
      for (const fault of faults()) found.add(fault);
    }
    return [...found];
  };

  /** Taps `count` choices by rote, or fewer if the game ends, and gives the faults that it met. */
  window.play = async (count) => {
    const found = new Set();
    for (let tap = 0; tap < count && document.body.dataset.asks !== "final"; tap++) {
      const choices = all("[aria-label=Choices] button");
      document.getElementById("controls").classList.remove("steadying"); // This is no double tap.
      choices[tap % choices.length].click();
      if (tap % 10 === 0) await frame();
      for (const fault of faults()) found.add(`${fault}, at ${document.getElementById("prompt").textContent}`);
    }
    return [...found];
  };
}
