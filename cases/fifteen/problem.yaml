formatVersion: 1
title: The Fifteen Puzzle
java: 17
limits:
  cpuSeconds: 5
  heapMegabytes: 256
  stackMegabytes: 64
  outputMegabytes: 8
scoring: groups
groups:
  sample: 0
  easy: 20
  medium: 30
  hard: 30
  traps: 20
puzzle:
  rows: 4
  columns: 4
  goal: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0
  layout: spaced
  blank: "0"
  answer: count
seed: 1
