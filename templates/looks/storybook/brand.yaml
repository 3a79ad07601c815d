# Bright and bouncy, for children.
version: 1
name: Storybook
colours:
  primary: "#D93A2B cmyk(5, 90, 90, 0)"
  accent: "#FFD23F cmyk(0, 17, 82, 0)"
  panel: "#FFF6D6 cmyk(0, 2, 19, 0)"
  palette:
    - "#FFD23F cmyk(0, 17, 82, 0)"
    - "#5CC8F2 cmyk(56, 2, 0, 0)"
    - "#FF8552 cmyk(0, 59, 70, 0)"
    - "#FF9EC7 cmyk(0, 49, 0, 0)"
  start: "#7ED67E cmyk(50, 0, 68, 0)"
fonts:
  title: Grandstander-Black.ttf
cover_art: confetti.svg
