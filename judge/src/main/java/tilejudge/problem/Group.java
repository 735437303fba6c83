package tilejudge.problem;

import java.util.List;

/** Cases that are scored together. */
public record Group(String name, double points, List<TestCase> cases) {
  public Group {
    cases = List.copyOf(cases);
    if (cases.isEmpty() || !(points >= 0)) {
      throw new IllegalArgumentException("group " + name + " needs cases, and points from 0 up");
    }
  }
}
