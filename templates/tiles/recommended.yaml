# A design that passes the review under expert play. Home rows take no stacks of their own side,
# and the optimizer chose the letters: a second E and O stand in for V and Z.
version: 1
name: Recommended
lang: en
board: [5, 6, 7, 8, 9, 8, 7, 6, 5]
vowels: AEIOUY
rules: {stacking: free, home_row_stack: 1}
tiles:
  1: IURWX
  2: EOJS
  3: YDGT
  4: OLMN
  5: EBCP
  6: AFHK
