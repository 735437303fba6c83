package tilejudge.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.explain.StudentView;
import tilejudge.grade.Fixtures;
import tilejudge.language.SourceLine;
import tilejudge.problem.Folders;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.submission.Submission;

/** What every {@link ProblemKind} must do. A kind's test extends this and supplies a problem. */
public abstract class ProblemKindContract {
  /** With at least one sample and one secret case, all sound. */
  protected abstract Problem problem();

  protected Assignment assignment() {
    return Fixtures.judge().assign(problem());
  }

  @Test
  void itsCheckerAcceptsEveryAnswerAndNoNonsense() {
    Assignment assignment = assignment();

    assertThat(problem().cases())
        .allSatisfy(
            each -> {
              assertThat(assignment.checker().objection(each.input(), each.answer(), each.answer()))
                  .isEmpty();
              assertThat(assignment.checker().objection(each.input(), each.answer(), "nonsense"))
                  .isPresent();
            });
  }

  @Test
  void itsSettingsAndFilesSurviveBeingWrittenAgain(@TempDir Path copy) {
    Problem again = Problems.load(Folders.write(copy, ProblemFiles.of(problem())));

    assertThat(again.settings().kind()).isEqualTo(problem().settings().kind());
    assertThat(again.cases()).isEqualTo(problem().cases());
  }

  @Test
  void aProgramThatEchoesAndThrowsItsInputShowsAStudentNoSecret() {
    Assignment assignment = assignment();
    Submission leak =
        Fixtures.main(
            "String all = new String(System.in.readAllBytes()); System.out.print(all); throw new IllegalStateException(all);");

    Diagnosis found =
        Fixtures.judge().gradeAll(assignment, List.of(leak), () -> {}).get(0).diagnosis();

    assertThat(found.fault()).isEqualTo("crash");
    assertThat(found.place()).isEqualTo(new SourceLine("Main.java", 3));
    assertThat(found.secret()).isFalse();
    assertThat(StudentView.showableInputs(assignment)).accepts(found.input());
  }

  /** For a kind that knows its inputs. */
  public abstract static class WithInputs extends ProblemKindContract {
    private InputSpace inputs() {
      return assignment().kind().inputs().orElseThrow();
    }

    @Test
    void whatItDrawsIsValidCanonicalRepeatableAndAnswered() {
      Assignment assignment = assignment();
      InputSpace inputs = assignment.kind().inputs().orElseThrow();
      InputSpace.Draws draws = inputs.draws(problem().cases());
      InputOrder order = inputs.huntOrders(problem().cases()).get();

      for (int size = 1; size <= InputSpace.SMALL_SIZE; size += 3) {
        String drawn = draws.draw(size, new Random(size)).orElseThrow();
        assertThat(draws.draw(size, new Random(size))).contains(drawn);
        for (String input : List.of(drawn, order.next().orElseThrow().input())) {
          assertThat(inputs.fault(input)).isEmpty();
          assertThat(inputs.canonical(input)).isEqualTo(input);
          assertThat(Tokens.of(inputs.comparable(input))).isEqualTo(Tokens.of(input));
          assertThat(
                  assignment
                      .checker()
                      .objection(
                          input, inputs.answer(input), inputs.quickAnswer(input).orElseThrow()))
              .isEmpty();
        }
      }
    }

    @Test
    void itRefusesNonsenseAndOffersSomethingSmaller() {
      InputSpace inputs = inputs();
      String sample = problem().cases().get(0).input();

      assertThat(inputs.fault("nonsense\n")).isPresent();
      assertThat(inputs.smaller(sample))
          .toIterable()
          .anyMatch(input -> !input.equals(sample) && inputs.fault(input).isEmpty());
    }

    @Test
    void aWrongStoredAnswerIsRefused() {
      TestCase sample = problem().cases().get(0);
      Group wrong =
          new Group(
              "sample", 0, List.of(new TestCase(sample.name(), true, sample.input(), "77\n")));

      assertThatThrownBy(() -> Fixtures.judge().assign(problem().withGroups(List.of(wrong))))
          .hasMessageContainingAll(sample.name() + ".in", "\"77\"");
    }
  }
}
