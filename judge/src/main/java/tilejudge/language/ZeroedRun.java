package tilejudge.language;

import java.util.List;

/**
 * A run of a program that was built again so that every local variable starts at zero.
 *
 * @param suspects the variables that the compiler thinks may be read before they are set
 */
public record ZeroedRun(Run run, List<Variable> suspects) {
  /** One of the program's variables. */
  public record Variable(String name, SourceLine declared) {}
}
