package tilejudge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tilejudge.grade.Judge;
import tilejudge.grade.Program;
import tilejudge.intake.Intake;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.problem.Problem;

/** Reads paths as {@code grade} does, except that the parts of one program are kept together. */
record HuntInputs(Problem problem, Judge judge) {
  List<Submission> read(List<Path> paths) {
    List<Submission> submissions = new ArrayList<>();
    List<Path> rest = new ArrayList<>();
    for (Path path : paths.stream().distinct().toList()) {
      if (holdsOneProgram(path)) {
        Submission one = Intake.readOne(path);
        long namesakes =
            paths.stream().filter(p -> Objects.equals(p.getFileName(), path.getFileName())).count();
        submissions.add(namesakes == 1 ? one : one.named(path.toString()));
      } else {
        rest.add(path);
      }
    }
    if (!rest.isEmpty()) {
      submissions.addAll(classOrLooseProgram(rest));
    }
    return submissions;
  }

  private boolean holdsOneProgram(Path path) {
    if (Files.isDirectory(path) && Intake.looseFiles(List.of(path)).size() == 1) {
      return true;
    }
    return (Files.isDirectory(path) || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip"))
        && runOnlyTogether(Intake.readClass(List.of(path)));
  }

  private List<Submission> classOrLooseProgram(List<Path> paths) {
    List<Submission> members = Intake.readClass(paths);
    return paths.size() > 1 && !Intake.looseFiles(paths).isEmpty() && runOnlyTogether(members)
        ? List.of(Submission.of(Intake.readOne(paths.get(0)).name(), sourcesOf(members)))
        : members;
  }

  /** A class can compile as a whole too, but then some member also runs alone. */
  private boolean runOnlyTogether(List<Submission> members) {
    return members.size() > 1
        && members.stream().noneMatch(one -> judge.prepare(problem, one) instanceof Program.Ready)
        && !sourcesOf(members).isEmpty()
        && judge.isOneProgram(problem, sourcesOf(members));
  }

  private static List<SourceFile> sourcesOf(List<Submission> members) {
    return members.stream().flatMap(member -> member.sources().stream()).toList();
  }
}
