package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Slip;

class FixWordingTest {
  private final List<Version.Step> history = new ArrayList<>();
  private List<SourceFile> sources =
      List.of(new SourceFile("Main.java", "int a;\nif (a + 2 == a2) {}"));

  @Test
  void blamesNoConstantThatAnEarlierEditWrote() {
    edit(Slip.MISSING_CONDITION, "a + 2 == a2", "a + 2 == a2 && a % 2 != 0");
    edit(Slip.OFF_BY_ONE, "2", "3");

    assertThat(FixWording.fixOf(history, 1, 0).sentence())
        .isEqualTo("On line 2, a condition is missing.");
  }

  @Test
  void blamesAConstantThatAnEarlierEditKept() {
    edit(Slip.MISSING_CONDITION, "a + 2 == a2", "a > 0 && a + 2 == a2");
    edit(Slip.OFF_BY_ONE, "2", "1");

    assertThat(FixWording.fixOf(history, 1, 0).sentence())
        .isEqualTo(
            "On line 2, a condition is missing, and a value is off by one: `2` should be `1`.");
  }

  @Test
  void quotesNoTextThatALaterEditGoesOnToChange() {
    edit(Slip.COMPARISON, "a + 2 == a2", "a < a2");
    edit(Slip.MISSING_CONDITION, "a < a2", "a < a2 || a > 9");

    assertThat(FixWording.fixOf(history, 1, 0).sentence()).doesNotContain("should be `a < a2`");
  }

  @Test
  void namesTheLineOfALongChangeWhereItFirstDiffers() {
    String all = sources.get(0).text();
    Edit edit =
        new Edit(
            Slip.MISSING_OUTPUT,
            10,
            "",
            List.of(new Change(0, 0, all.length(), all + " else {}", 1)));

    assertThat(FixWording.fixOf(List.of(new Version.Step(sources, edit)), 1, 0).sentence())
        .startsWith("On line 2,");
  }

  /** Of the last place where the old text starts a word. */
  private void edit(Slip slip, String old, String text) {
    String source = sources.get(0).text();
    int start = Math.max(source.lastIndexOf(" " + old), source.lastIndexOf("(" + old)) + 1;
    Change change = new Change(0, start, start + old.length(), text, 2);
    Edit edit = new Edit(slip, 10, "", List.of(change));
    history.add(new Version.Step(sources, edit));
    sources = edit.applyTo(sources);
  }
}
