package tilejudge.language.edit;

import java.util.List;

/** A program that was compiled once, with edits that can be switched on for a run. */
public interface Variants {
  List<Edit> edits();

  default boolean holds(List<Edit> wanted) {
    return edits().containsAll(wanted);
  }

  /** One trial for each choice from {@link #edits}, stopped after so many steps. */
  List<Trial> run(List<List<Edit>> choices, String input, long steps);
}
