package tilejudge.problem.kattis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.problem.Folders.cases;
import static tilejudge.problem.Folders.outline;
import static tilejudge.problem.Folders.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Size;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.InMemory;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;

@ParameterizedClass
@EnumSource(InMemory.class)
class KattisPackageTest {
  private static final String CURRENT = "problem_format_version: 2025-09\n";

  @Parameter InMemory system;
  private Path folder;

  @BeforeEach
  void openFolder() throws IOException {
    folder = system.newFolder();
    cases(
        folder.resolve("data"),
        "sample/1",
        "secret/a/2",
        "secret/a/10",
        "secret/b/1",
        "secret/b/2");
  }

  @AfterEach
  void closeFolder() throws IOException {
    folder.getFileSystem().close();
  }

  @Test
  void aLegacyPassFailPackageIsAllOrNothingInDictionaryOrder() {
    write(
        folder,
        "problem.yaml",
        "name: Sums\nauthor: x\nvalidator_flags: float_tolerance 1e-4\nlimits: {memory: 512}");
    List<String> notes = new ArrayList<>();
    Problem problem = Problems.load(folder, notes::add);
    assertThat(problem.title()).isEqualTo("Sums");
    assertThat(outline(problem)).containsExactly("sample 0 1", "secret 100 4");
    assertThat(problem.scoring()).isEqualTo(Scoring.GROUPS);
    assertThat(problem.cases()).map(TestCase::name).startsWith("sample/1", "secret/a/10");
    assertThat(problem.settings().comparison())
        .isEqualTo(new TokenChecker(false, false, 1e-4, 1e-4));
    assertThat(problem.limits().heap()).isEqualTo(Size.megabytes(512));
    assertThat(notes).singleElement().asString().contains("states no time limit");
  }

  @Test
  void theTimeLimitIsFoundWhereverItIsKept() {
    write(folder, "domjudge-problem.ini", "color = red\r\ntimelimit='3'\r\n");
    assertThat(Problems.load(folder).limits().cpu()).hasSeconds(3);
    write(folder, ".timelimit", "1.5\r\n");
    assertThat(Problems.load(folder).limits().cpu()).hasMillis(1500);
    write(folder, "problem.yaml", CURRENT + "limits: {time_limit: 2.0}");
    assertThat(Problems.load(folder).limits().cpu()).hasSeconds(2);
  }

  @Test
  void legacyGroupsInheritTheirGradersFlags() {
    write(
        folder,
        "problem.yaml",
        "type: scoring",
        "data/testdata.yaml",
        "on_reject: continue\ngrader_flags: ignore_sample",
        "data/secret/a/testdata.yaml",
        "on_reject: break\naccept_score: 30\ngrader_flags: min",
        "data/secret/b/testdata.yaml",
        "accept_score: 35");
    Problem mixed = Problems.load(folder);
    assertThat(outline(mixed)).containsExactly("sample 0 1", "a 30 2", "b-1 35 1", "b-2 35 1");
    assertThat(mixed.scoring()).isEqualTo(Scoring.GROUPS);
    write(folder, "data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: avg");
    assertThat(outline(Problems.load(folder))).containsExactly("sample 0 1", "a 30 2", "b 70 2");
    assertThat(Problems.load(folder).scoring()).isEqualTo(Scoring.PER_CASE);
    write(folder, "data/secret/a/testdata.yaml", "grader_flags: max");
    assertRefused("the max of its parts in data/secret/a");
  }

  @ParameterizedTest
  @CsvSource({
    "name: Sums, data/sample/1",
    "name: Sums, data/Secret/1",
    "name: Sums, tests/1",
    "problem_format_version: 2025-09, 1",
    "'', problem_statement/1",
    ", data/sample/1"
  })
  void aPackageWithoutSecretCasesIsRefused(String settings, String onlyCase) {
    folder = cases(folder.resolveSibling("partial"), onlyCase);
    if (settings != null) {
      write(folder, "problem.yaml", settings);
    }
    assertRefused("no cases in data/secret");
  }

  @Test
  void samplesAloneGiveVerdictsButNoCasesDoNot() {
    folder = cases(folder.resolveSibling("partial"), "data/sample/1");
    write(folder, "problem.yaml", "type: scoring");
    assertGivesOnlyVerdicts("no cases in data/secret", "sample 100 1");

    write(folder.resolveSibling("empty"), "problem.yaml", CURRENT);
    assertThatThrownBy(
            () -> KattisPackage.readForVerdicts(folder.resolveSibling("empty"), any -> {}))
        .hasMessageContaining("no cases in data/secret");
  }

  @Test
  void aBareFolderMayKeepItsCasesInOneNamedData() {
    assertThat(outline(Problems.load(cases(folder.resolveSibling("bare"), "data/1", "data/2"))))
        .containsExactly("secret 100 2");
  }

  @Test
  void groupsThatAreAlwaysAcceptedEarnTheirPointsAlone() {
    write(
        folder,
        "problem.yaml",
        "type: scoring",
        "data/testdata.yaml",
        "on_reject: continue\ngrader_flags: ignore_sample",
        "data/secret/testdata.yaml",
        "on_reject: break\ngrader_flags: sum",
        "data/secret/a/testdata.yaml",
        "accept_score: 40\ngrader_flags: min always_accept",
        "data/secret/b/testdata.yaml",
        "accept_score: 60\ngrader_flags: min always_accept");
    assertThat(outline(Problems.load(folder))).containsExactly("sample 0 1", "a 40 2", "b 60 2");
    write(folder, "data/secret/a/testdata.yaml", "accept_score: 40\ngrader_flags: min");
    assertThat(outline(Problems.load(folder))).containsExactly("sample 0 1", "a 40 2", "b 60 4");
    write(folder, "data/secret/b/testdata.yaml", "accept_score: 60\ngrader_flags: min");
    assertThat(outline(Problems.load(folder))).containsExactly("sample 0 1", "secret 100 4");
  }

  @Test
  void aChainOfCasesThatWouldRunInQuadraticTimeIsRefused() {
    for (int i = 0; i < 400; i++) {
      cases(folder, "data/secret/c/" + i);
    }
    write(
        folder,
        "problem.yaml",
        "type: scoring",
        "data/testdata.yaml",
        "grader_flags: always_accept");
    assertRefused("over 50000 would be run again");
  }

  @Test
  void aConstantIsFilledInOnceAndWithinALimit() {
    write(
        folder,
        "problem.yaml",
        CURRENT
            + "constants: {a: '{{b}}$1', b: {value: 1, tex: one}, long: "
            + "x".repeat(9000)
            + "}",
        "output_validator/Check.java",
        "{{a}} {{b}} {{b.tex}} {{a.tex}} {{c}}");
    assertThat(((CustomChecker) Problems.load(folder).settings().comparison()).sources())
        .containsEntry("Check.java", "{{b}}$1 1 one {{a.tex}} {{c}}");
    write(folder, "output_validator/Check.java", "{{long}}".repeat(200));
    assertRefused("constants add more than the limit");
  }

  @Test
  void whatWindowsLeavesBesideAValidatorIsNoSecondOne() {
    write(
        folder,
        "problem.yaml",
        "validation: custom",
        "output_validators/Check.java",
        "",
        "output_validators/desktop.ini",
        "");
    assertThat(Problems.load(folder).settings().comparison()).isInstanceOf(CustomChecker.class);
  }

  @Test
  void aGroupThatRequiresAnotherMustPassItsCasesToo() {
    write(
        folder,
        "problem.yaml",
        CURRENT + "type: [scoring]\nname: {sv: Summor, en: Sums}",
        "data/invalid_input/bad.in",
        "",
        "data/sample/1.out",
        "shown",
        "data/secret/a/test_group.yaml",
        "max_score: 40\nrequire_pass: sample",
        "data/secret/b/test_group.yaml",
        "max_score: 60\nrequire_pass: [sample, secret/a]");
    Problem problem = Problems.load(folder);
    assertThat(problem.title()).isEqualTo("Sums");
    assertThat(outline(problem)).containsExactly("sample 0 1", "a 40 3", "b 60 5");
    assertThat(problem.cases()).map(TestCase::name).doesNotHaveDuplicates();
  }

  @Test
  void groupsAreReadInTheDialectOfTheirFilesWhateverTheVersion() {
    write(
        folder,
        "problem.yaml",
        CURRENT + "type: scoring",
        "data/testdata.yaml",
        "on_reject: continue\ngrader_flags: ignore_sample");
    write(folder, "data/secret/a/testdata.yaml", "accept_score: 50\ngrader_flags: min");
    assertThat(outline(Problems.load(folder))).contains("a 50 2");
    write(folder, "data/secret/b/testdata.yaml", "scoring: {score: 70}");
    assertRefused("scoring is not a known key");
    write(folder, "data/secret/b/test_group.yaml", "");
    assertRefused("keep one kind");
  }

  @Test
  void secretCasesWithoutGroupsShareAHundredPoints() {
    write(folder, "problem.yaml", CURRENT + "type: scoring");
    assertThat(outline(Problems.load(folder))).containsExactly("sample 0 1", "secret 100 4");
    assertThat(Problems.load(folder).scoring()).isEqualTo(Scoring.PER_CASE);
  }

  @Test
  void aJavaValidatorIsReadWithItsArgumentsAndConstants() {
    write(
        folder,
        "problem.yaml",
        CURRENT + "constants: {most: 7}",
        "output_validator/Check.java",
        "int most = {{most}};",
        "data/sample/test_group.yaml",
        "output_validator_args: [a b, '{{most}}']",
        "data/secret/test_group.yaml",
        "output_validator_args: [a b, '{{most}}']");
    CustomChecker checker = (CustomChecker) Problems.load(folder).settings().comparison();
    assertThat(checker.sources()).containsEntry("Check.java", "int most = 7;");
    assertThat(checker.flags()).containsExactly("a b", "7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          validation: custom | output_validators/v/check.rs | '' | files of Java, C, C++ or Python 3
          validation: custom | output_validators/v/build | '' | build or run script
          problem_format_version: 2025-09 | output_validator/v/run | '' | build or run script
          validation: custom | README | '' | holds no validator
          name: x | output_validators/Check.java | '' | is not custom
          problem_format_version: 2025-09 | output_validator/check.py | '#!/usr/bin/env python2' | is in Python 2
          problem_format_version: 2031-01 | README | '' | reads only legacy and 2025-09
          validation: custom interactive | README | '' | is interactive
          type: [scoring, multi-pass] | README | '' | is multi-pass
          validator_flags: float_tolerance 1e999999999 | README | '' | a tolerance is too large
          name: x | .timelimit | 1e999999999 | the time limit must be from
          name: x | data/1.in | '' | is in no group
          name: x | data/secret/TestData.yaml | '' | must be named testdata.yaml
          type: scoring | data/secret/testdata.yaml | 'on_reject: go on' | must be one of break, continue
          '{type: scoring, grading: {accept_score: 5}}' | README | '' | put it in data/testdata.yaml
          validator_flags: sorted | README | '' | has no flag sorted
          name: x | include/java/words.txt | '' | neither a source nor a jar
          name: x | data/secret/a/2.files/map.txt | '' | only standard input
          problem_format_version: 2025-09 | data/secret/a/2.yaml | 'args: [-v]' | only standard input
          name: x | data/secret/b/testdata.yaml | 'output_validator_flags: case_sensitive' | differs between cases
          type: scoring | data/secret/testdata.yaml | 'grading: custom' | custom grader
          type: scoring | data/secret/testdata.yaml | 'reject_score: 1' | a failed case earns points
          """)
  void whatCannotBeHonouredIsRefused(String settings, String file, String text, String complaint) {
    write(folder, "problem.yaml", settings, file, text);
    assertRefused(complaint);
  }

  @Test
  void aValidatorBringsItsHeadersButNoData() {
    String source = "output_validators/v/check.cc";
    write(
        folder,
        "problem.yaml",
        "validation: custom\ntype: scoring",
        source,
        "accept();",
        "output_validators/v/validate.h",
        "FILENAME_SCORE = \"score.txt\";",
        "output_validators/v/words.txt",
        "");
    assertThat(((CustomChecker) Problems.load(folder).settings().comparison()).sources())
        .containsOnlyKeys("check.cc", "validate.h");
    write(folder, source, "accept_with_score(1);");
    assertRefused("the validator writes scores");
    assertGivesOnlyVerdicts("the validator writes scores", "sample 0 1", "secret 100 4");
    write(folder, source, "ifstream words(\"words.txt\");");
    assertRefused("check.cc names the file words.txt");
    write(folder, "output_validators/second.py", "");
    assertRefused("holds 2 validators");
  }

  @Test
  void aValidatorMayLinkOutOfThePackageOnlyToAHeader() throws IOException {
    Path shared = write(folder.resolveSibling("shared"), "lib.h", "// shared", "private", "secret");
    write(folder, "problem.yaml", CURRENT, "output_validator/check.cc", "");
    Files.createSymbolicLink(folder.resolve("output_validator/lib.h"), shared.resolve("lib.h"));
    assertThat(((CustomChecker) Problems.load(folder).settings().comparison()).sources())
        .containsEntry("lib.h", "// shared");
    Files.createSymbolicLink(folder.resolve("output_validator/other.h"), shared.resolve("private"));
    assertRefused("leads out of the package");
  }

  @Test
  void aLinkMayNotLeaveThePackage() throws IOException {
    Path elsewhere = folder.resolveSibling("elsewhere");
    write(folder, "data/secret/c.ans", "");
    Files.createSymbolicLink(
        folder.resolve("data/secret/c.in"), write(elsewhere, "private", "").resolve("private"));
    assertRefused("leads out of the package");
  }

  private void assertGivesOnlyVerdicts(String why, String... groups) {
    List<String> notes = new ArrayList<>();
    assertThat(outline(KattisPackage.readForVerdicts(folder, notes::add))).containsExactly(groups);
    assertThat(notes).anyMatch(note -> note.contains("grading is refused") && note.contains(why));
  }

  private void assertRefused(String complaint) {
    assertThatThrownBy(() -> Problems.load(folder))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(complaint);
  }
}
