package tilejudge.kind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;

class CaseIndexTest {
  @Property(seed = "1")
  void findsJustTheCasesWithTheSameTokens(
      @ForAll List<@Chars({'1', '2', ' ', '\n'}) @StringLength(max = 4) String> inputs,
      @ForAll @Chars({'1', '2', ' ', '\n'}) @StringLength(max = 4) String wanted) {
    List<TestCase> cases = inputs.stream().map(each -> new TestCase("", false, each, "")).toList();

    assertThat(new CaseIndex(cases, UnaryOperator.identity()).with(wanted))
        .isEqualTo(
            cases.stream()
                .filter(each -> Tokens.of(each.input()).equals(Tokens.of(wanted)))
                .toList());
  }
}
