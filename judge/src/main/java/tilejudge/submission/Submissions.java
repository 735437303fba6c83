package tilejudge.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tilejudge.files.UnusableInputException;
import tilejudge.submission.SourceEncodings.Choice;

/**
 * Reads submissions. A fault in what the user gave is an {@link UnusableInputException}; a fault in
 * one student's files is that submission's refusal. {@code docs/submissions.md} has the rules.
 */
public final class Submissions {
  /** A folder that has a child of this name holds the judge's reports, and is no one's work. */
  public static final String REPORT_MARKER = ".tilejudge";

  private Submissions() {}

  /** Everyone in the given folders, zips and files, once, under unique names and in their order. */
  public static List<Submission> readClass(List<Path> paths, SourceEncodings encodings) {
    try (OpenInputs inputs = new OpenInputs()) {
      return read(Students.of(inputs.attemptsIn(paths)), encodings);
    }
  }

  public static List<Submission> readClass(List<Path> paths) {
    return readClass(paths, SourceEncodings.DEFAULT);
  }

  /** A file, folder or zip as one student's work. */
  public static Submission readOne(Path path, SourceEncodings encodings) {
    List<Attempt> attempts = Attempts.of(List.of(alone(DiskNode.given(path))));
    return read(List.of(StudentAttempts.of(attempts)), encodings).get(0);
  }

  public static Submission readOne(Path path) {
    return readOne(path, SourceEncodings.DEFAULT);
  }

  /** The examples of one problem, each named {@code <verdict folder>/<name>}. */
  public static List<Submission> readExamples(Path submissionsOfOneProblem) {
    List<StudentAttempts> examples = new ArrayList<>();
    try {
      for (FileNode verdict : ClassLayout.members(DiskNode.given(submissionsOfOneProblem))) {
        for (FileNode node :
            verdict.isFolder() ? ClassLayout.members(verdict) : List.<FileNode>of()) {
          StudentAttempts example = StudentAttempts.of(List.of(Attempt.of(alone(node))));
          examples.add(example.named(verdict.name() + "/" + example.name()));
        }
      }
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", submissionsOfOneProblem, e);
    }
    return read(examples, SourceEncodings.DEFAULT);
  }

  /**
   * The paths, if they are or hold nothing but bare files in no course site's naming; otherwise
   * empty. Each such file is taken for a student, though together they may be one program.
   */
  public static List<Path> looseFiles(List<Path> paths) {
    try (OpenInputs inputs = new OpenInputs()) {
      return inputs.attemptsIn(paths).stream().allMatch(Attempt::isBareFile) ? paths : List.of();
    }
  }

  private static List<Submission> read(List<StudentAttempts> students, SourceEncodings encodings) {
    Map<String, Choice> choices = encodings.choices(students);
    return students.stream()
        .map(student -> student.read(Objects.requireNonNull(choices.get(student.name()))))
        .toList();
  }

  private static Input.Member alone(FileNode node) {
    return new Input.Member(new Input(0, node.stem()), node);
  }
}
