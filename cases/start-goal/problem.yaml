formatVersion: 1
title: From Start to Goal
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
  edges: 20
  deep: 25
  unsolvable: 15
  traps: 20
puzzle:
  rows: 3
  columns: 3
  goal: input
  layout: spaced
  blank: "0"
  answer: count
  unsolvable: "-1"
seed: 1
