# The look of the whole line. Every key is in docs/brand.md.
version: 1
colours:
  primary: "#14304F cmyk(100, 72, 25, 40)"
  accent: "#F2A900 spot(PANTONE 130 C) cmyk(0, 32, 100, 0)"
  palette:                         # one for each game, in turn
    - "#14304F cmyk(100, 72, 25, 40)"
    - "#007C80 cmyk(90, 20, 48, 15)"
    - "#B83A2B cmyk(15, 88, 90, 10)"
    - "#5B3C88 cmyk(75, 88, 5, 5)"
logo: logo.svg
logo_on_dark: logo-white.svg
text:
  en.start: Go
