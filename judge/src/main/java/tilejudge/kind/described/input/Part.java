package tilejudge.kind.described.input;

/** A piece of a description: something on a line, or whole lines with their line ends. */
interface Part {
  /** Throws {@link Misfit} if the earlier values leave no way to go on. */
  String draw(RandomDrawing drawing, Scope scope);

  /** Throws {@link Misfit} if the input does not fit. */
  Node read(InputText input, Scope scope);

  /** In Markdown, for the statement. */
  String words();
}
