"""The strip's LEDs, as the page takes them."""


def strip_colours(field: bytes, order: str, is_reversed: bool) -> str:
    """`field` is the field's LEDs as on the wire; the page gets RGB in hex, from the left."""
    red, green, blue = (order.index(colour) for colour in "RGB")
    leds = list(range(0, len(field), 3))
    if is_reversed:
        leds.reverse()
    shown = bytearray(len(field))
    for place, led in enumerate(leds):
        shown[3 * place] = field[led + red]
        shown[3 * place + 1] = field[led + green]
        shown[3 * place + 2] = field[led + blue]
    return shown.hex()
