formatVersion: 1
title: The Eight Puzzle
java: 17
limits:
  cpuSeconds: 5
  heapMegabytes: 256
  stackMegabytes: 64
  outputMegabytes: 8
scoring: groups
groups:
  sample: 0
  solved: 5
  shallow: 15
  edges: 25
  deep: 30
  traps: 25
puzzle:
  rows: 3
  columns: 3
  goal: 1 2 3 8 0 4 7 6 5
  layout: joined
  blank: "0"
  answer: count
seed: 1
