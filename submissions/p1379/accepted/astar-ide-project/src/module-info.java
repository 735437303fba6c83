module eightpuzzle {
}
