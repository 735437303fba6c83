package tilejudge.kind.sliding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.kind.sliding.CourseFormat.COUNTED_LETTERS;
import static tilejudge.kind.sliding.CourseFormat.LABELLED_COUNTS;
import static tilejudge.kind.sliding.CourseFormat.LISTED_WORDS;
import static tilejudge.kind.sliding.CourseFormat.SIZED_BOARDS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import tilejudge.kind.CaseGenerator;
import tilejudge.kind.InputOrder;
import tilejudge.kind.InputSpace;
import tilejudge.kind.ProblemKind;
import tilejudge.kind.sliding.solve.IncomingLines;
import tilejudge.kind.sliding.solve.Solutions;
import tilejudge.kind.sliding.solve.TypedBoards;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;

class CourseFormatsTest {
  /** An input, its answer, and other outputs with part of the objection to each, if any. */
  record Example(CourseFormat format, String input, String answer, Map<String, String> outputs) {}

  private static final String START = "3\n1 2 3\n4 5 6\n7 0 8\n";
  private static final String GOAL = "3\n1 2 3\n4 5 6\n7 8 0\n";
  private static final String LABEL = "Minimum number of moves = ";

  static final List<Example> EXAMPLES =
      List.of(
          new Example(
              SIZED_BOARDS,
              START,
              LABEL + "1\n" + START + "\n" + GOAL,
              Map.of(
                  (LABEL + "1\n\n" + START + GOAL).replace(" ", "  ").replace("\n", " \r\n"),
                  "",
                  LABEL + "2\n" + START + GOAL,
                  "The count is 2, but the path has 1 move",
                  LABEL + "0\n" + GOAL,
                  "must be the start",
                  LABEL + "2\n" + START + START + GOAL,
                  "with one tile moved",
                  LABEL + "1\n" + START + GOAL.substring(2),
                  "must begin with the size",
                  LABEL + "3\n" + (START + GOAL).repeat(2),
                  "2 moves too long",
                  LABEL + "1\n" + START + "3\n1 2 0\n4 5 6\n7 3 8",
                  "Move 1 is illegal",
                  "1\n" + START + GOAL,
                  "does not have the form")),
          new Example(
              LISTED_WORDS,
              "1,2,3,4,0,6,7,5,8\n",
              "path_to_goal: Down Right\ncost_of_path: 2\n",
              Map.of(
                  "path_to_goal: ['Down', 'Right']\ncost_of_path: 2", "",
                  "path_to_goal: [DOWN,right] cost_of_path: 2", "",
                  "path_to_goal: Down Down cost_of_path: 2", "off the board",
                  "path_to_goal: d r cost_of_path: 2", "not one of Up, Down",
                  "path_to_goal: Down Right cost_of_path: 02", "The count is 02",
                  "none", "but there is one")),
          new Example(
              LISTED_WORDS,
              "1,2,3,4,5,6,7,8,0\n",
              "path_to_goal: \ncost_of_path: 0\n",
              Map.of("path_to_goal: []\ncost_of_path: 0", "", "", "printed nothing")),
          new Example(
              COUNTED_LETTERS,
              "3\n\n1 2 3 4 5 6 7 8 x\n\n1 2 3 4 5 6 7 x 8\n\n2 1 3 4 5 6 7 8 x\n",
              "\n\nr\n\nunsolvable\n",
              Map.of(
                  "r\r\nunsolvable", "",
                  "ud\nlrr\nunsolvable\n", "",
                  "r\n", "Board 3: This board has no solution",
                  "l\nunsolvable", "Board 2: After 1 move",
                  "r\nunsolvable\nr", "goes on")),
          new Example(
              LABELLED_COUNTS,
              "3\n1,2,3\n4,5,6\n7,0,8\n3\n2,1,3\n4,5,6\n7,8,0\n",
              "Moves = 1\nNo solution\n",
              Map.of("Moves = 1 No solution", "", "1\nNo solution", "Expected \"Moves\"")));

  @TempDir Path folder;

  @ParameterizedTest
  @FieldSource("EXAMPLES")
  void inputsAreReadAnsweredAndChecked(Example example) {
    InputSpace inputs = inputs(example.format().settings(folder));
    Puzzle puzzle = example.format().puzzle(folder);

    assertThat(inputs.canonical(example.input().replace("\n", " \r\n"))).isEqualTo(example.input());
    assertThat(inputs.answer(example.input())).isEqualTo(example.answer());
    assertThat(inputs.quickAnswer(example.input())).contains(example.answer());
    example
        .outputs()
        .forEach(
            (output, why) -> {
              String objection =
                  puzzle.checker().objection(example.input(), example.answer(), output).orElse("");
              assertThat(objection).as(output).contains(why);
              assertThat(objection.isEmpty()).as(objection).isEqualTo(why.isEmpty());
            });
  }

  @ParameterizedTest
  @FieldSource("EXAMPLES")
  void solveAnswersAnInputFile(Example example) throws IOException {
    Puzzle puzzle = example.format().puzzle(folder);
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);

    new Solutions(puzzle, null, null, false, out)
        .printAll(
            new TypedBoards(puzzle, null),
            new IncomingLines(new ByteArrayInputStream(example.input().getBytes(UTF_8))),
            out);

    assertThat(printed).hasToString(example.answer());
  }

  @ParameterizedTest
  @EnumSource
  void settingsAreWrittenBackWhole(CourseFormat format) throws IOException {
    ProblemSettings settings = format.settings(folder);
    Files.writeString(folder.resolve("problem.yaml"), ProblemFiles.yaml(settings));

    assertThat(Problems.settings(folder).kind()).isEqualTo(settings.kind());
  }

  @Test
  void casesWithManyBoardsCatchEveryModelledFault() {
    ProblemSettings settings =
        CourseFormat.settings(
            folder,
            "rows: 2, goal: 123450, size: true, boards: counted, mostBoards: 4, unsolvable: -1");
    Puzzle puzzle = Puzzle.of(settings).orElseThrow();
    InputSpace inputs = inputs(settings);
    CaseGenerator generator = inputs.generator();
    String input = generator.sampleInput().orElseThrow();
    TestCase sample = new TestCase("sample/1", true, input, inputs.answer(input));

    List<TestCase> cases =
        generator.secretCases(List.of(sample), new CaseGenerator.Count(40, true), 3);

    assertThat(input).startsWith("2\n2 3\n");
    assertThat(cases).hasSize(39).map(TestCase::input).doesNotHaveDuplicates();
    assertThat(cases).map(each -> puzzle.readAll(each.input()).size()).containsOnly(1, 2, 3, 4);
    assertThat(cases).allMatch(each -> each.answer().equals(inputs.answer(each.input())));
    assertThat(generator.check(cases).missed()).isEmpty();
    assertThat(generator.plainStatement("Six", sample))
        .contains("number of puzzles, from 1 to 4", "`2 3`", "One line for each");

    InputOrder order = inputs.huntOrders(cases).get();
    InputSpace.Draws draws = inputs.draws(cases);
    Random random = new Random(1);
    for (int place = 0; place < 1000; place++) {
      assertThat(puzzle.readAll(order.next().orElseThrow().input()))
          .hasSize(place % 2 == 1 ? 2 : 1);
      assertThat(inputs.fault(draws.draw(8, random).orElseThrow())).isEmpty();
    }
    assertThat(inputs.smaller(input).next()).startsWith("1\n2 3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2 123456780                     | the number of boards is 1
      1 12345678                      | not one or more boards
      3 123456780 123456780 123456780 | mostBoards is 2
      2 123456780 213456780           | has no solution
      """)
  void aWrongInputIsToldWhy(String input, String cause) {
    InputSpace inputs =
        inputs(
            CourseFormat.settings(
                folder, "goal: 123456780, layout: joined, boards: counted, mostBoards: 2"));

    assertThat(inputs.fault(input).orElseThrow()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      output: Moves                                  | must have {count} once
      answer: tiles, output: "{count}"               | must have {path} once
      answer: tiles, output: "{count}{path}"         | needs a space
      boards: counted, output: "Moves\\n{count}"     | must be one line
      boards: counted, answer: boards                | must be one if
      mostBoards: 3                                  | applies only if
      answer: words, words: a b c A                  | four different words
      answer: words, unsolvable: Left                | mistaken for a solution
      output: "Moves {count}", unsolvable: Moves 0   | mistaken for a solution
      """)
  void settingsThatCannotWorkAreRefused(String keys, String cause) {
    assertThatThrownBy(() -> CourseFormat.settings(folder, "goal: 123456780, " + keys))
        .hasMessageContaining(cause);
  }

  private static InputSpace inputs(ProblemSettings settings) {
    return ProblemKind.of(settings).inputs().orElseThrow();
  }
}
