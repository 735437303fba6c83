package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.grade.Fixtures;
import tilejudge.language.BuildSettings;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Workbench;

/** Edits that could pass, but would misname the mistake. */
@Tag("slow")
class BarredEditsTest {
  @Test
  void noEditTakesARemainderByOne() {
    List<SourceFile> sources =
        Fixtures.main("int n = args.length; System.out.println(n % 2 + n * 1);").sources();
    Language java = Languages.of(sources);
    try (Toolchains toolchains = Toolchains.start();
        Workbench bench =
            toolchains
                .of(java)
                .workbench(
                    new ProgramInfo(java.name(), "Main", List.of()),
                    BuildSettings.of(Fixtures.sayOk().settings(), java, false))
                .orElseThrow()) {
      assertThat(bench.slips(sources, Set.of()).edits())
          .map(edit -> edit.applyTo(sources).get(0).text())
          .anyMatch(text -> text.contains("n % 3 + n * 1"))
          .anyMatch(text -> text.contains("n % 2 + n / 1"))
          .noneMatch(text -> text.matches("(?s).*% -?1\\b.*"));
    }
  }

  @Test
  void aTestAgainstARowWrapIsNotEditedButOtherAdditionsMayBe() {
    Edit inside = edit(Slip.OPERATOR, 13, 6, 7, "/");
    Edit before = edit(Slip.OPERATOR, 13, 0, 1, "b");

    assertThat(afterAdding(Slip.ROW_WRAP).redoes(inside)).isTrue();
    assertThat(afterAdding(Slip.ROW_WRAP).redoes(before)).isFalse();
    assertThat(afterAdding(Slip.MISSING_CONDITION).redoes(inside)).isFalse();
  }

  private static Version afterAdding(Slip slip) {
    List<SourceFile> sources = List.of(new SourceFile("Main.java", "a"));
    Edit clause = edit(slip, Edit.ADDITION, 1, 1, " && i % 3 != 0");
    return new Version(
        clause.applyTo(sources), List.of(new Version.Step(sources, clause)), null, List.of());
  }

  private static Edit edit(Slip slip, int cost, int start, int end, String text) {
    return new Edit(slip, cost, text, List.of(new Change(0, start, end, text, 1)));
  }
}
