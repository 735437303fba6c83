package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Slip;

class StepRemovalTest {
  private static final String TEXT = "a b c d e f g h";

  @Test
  void leavesWhatTheOtherStepsWouldHaveMadeAlone() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      List<String> words = new ArrayList<>(List.of(TEXT.split(" ", -1)));
      Collections.shuffle(words, random);
      List<List<String>> steps =
          IntStream.range(0, 3)
              .mapToObj(i -> words.subList(2 * i, 2 * i + 1 + random.nextInt(2)))
              .toList();
      int needless = random.nextInt(2);
      List<List<String>> others = new ArrayList<>(steps);
      others.remove(needless);

      assertThat(StepRemoval.without(history(steps), needless).map(Version::resultOf))
          .as("%s without %d", steps, needless)
          .contains(Version.resultOf(history(others)));
    }
  }

  @Test
  void keepsAStepThatALaterOneBuildsOn() {
    assertThat(StepRemoval.without(history(List.of(List.of("c"), List.of("C"))), 0)).isEmpty();
  }

  /**
   * Each step writes its letters as capitals, the later in the alphabet the more often, and drops
   * an a.
   */
  private static List<Version.Step> history(List<List<String>> steps) {
    List<SourceFile> sources = List.of(new SourceFile("Main.java", TEXT));
    List<Version.Step> history = new ArrayList<>();
    for (List<String> letters : steps) {
      List<Change> changes = new ArrayList<>();
      for (String letter : letters) {
        int start = sources.get(0).text().indexOf(letter);
        String capitals =
            Character.toString(Character.toUpperCase(letter.charAt(0)))
                .repeat(Math.max(0, letter.charAt(0) - 'a'));
        changes.add(new Change(0, start, start + 1, capitals, 1));
      }
      Edit edit = new Edit(Slip.TEXT, 10, "", changes);
      history.add(new Version.Step(sources, edit));
      sources = edit.applyTo(sources);
    }
    return history;
  }
}
