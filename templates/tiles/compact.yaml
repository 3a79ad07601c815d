# The default tiles on a board of side 4: shorter games, and words of at most four letters.
version: 1
name: Compact
lang: en
board: [4, 5, 6, 7, 6, 5, 4]
vowels: AEIOUY
rules: {stacking: free, home_row_stack: 3}
tiles:
  1: ABHNV
  2: ECJP
  3: IDKR
  4: OFLS
  5: UGMT
  6: YWXZ
