formatVersion: 1
title: Which Tiles Move?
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
  goal: 1 2 3 4 5 6 7 8 0
  layout: spaced
  blank: "0"
  answer: tiles
  shortest: true
seed: 1
