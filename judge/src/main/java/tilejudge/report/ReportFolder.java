package tilejudge.report;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilejudge.files.OwnedFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.GradedSubmission;
import tilejudge.gradebook.Gradebook;
import tilejudge.gradebook.Overrides;
import tilejudge.gradebook.OverridesFile;
import tilejudge.gradebook.Sheet;
import tilejudge.gradebook.Student;
import tilejudge.gradebook.WrittenGrades;
import tilejudge.problem.Problem;
import tilejudge.report.RunHistory.ChosenGradebook;
import tilejudge.threads.Futures;

/** Where one run's reports go: checked before grading, and written after it. */
public final class ReportFolder {
  /**
   * What the user asked for; null where they said nothing.
   *
   * @param problemNamed false if the problem is only the default one
   * @param options those of the command line that a score depends on, by their names for people
   */
  public record Request(
      @Nullable Path out,
      @Nullable Path gradebook,
      @Nullable String column,
      boolean replaceGrades,
      @Nullable Path overrides,
      boolean problemNamed,
      Map<String, String> options,
      @Nullable LateChoice late) {}

  private final Problem problem;
  private final List<Path> inputs;
  private final Request request;
  private final Destination destination;
  private final @Nullable ChosenGradebook requestedGradebook;

  /** A digest of large cases takes seconds, so it is made while the class is graded. */
  private final CompletableFuture<Map<String, String>> settings;

  private ReportFolder(Problem problem, List<Path> inputs, Request request) {
    this.problem = problem;
    this.inputs = inputs;
    this.request = request;
    this.destination = new Destination(problem.name(), inputs, request.out());
    settings =
        CompletableFuture.supplyAsync(() -> RunSummary.settingsOf(problem, request.options()));
    Path export = request.gradebook();
    this.requestedGradebook =
        export == null
            ? null
            : new ChosenGradebook(new Gradebook(export, request.column()), export);
  }

  /** Fails on whatever can be known before grading, and changes nothing. */
  public static ReportFolder prepare(Problem problem, List<Path> inputs, Request request) {
    List<String> files = new ArrayList<>(List.of(ResultsJson.FILE, GradesCsv.FILE, Pages.INDEX));
    if (request.gradebook() != null) {
      if (!request.problemNamed()) {
        throw new UnusableInputException(
            "--gradebook needs --problem, so that no grades for the wrong problem are uploaded; add --problem %s if that is the one"
                .formatted(problem.name()));
      }
      files.add(ReportFiles.GRADEBOOK);
    } else if (request.column() != null) {
      throw new UnusableInputException("--column names a column of --gradebook, which is missing");
    }
    ReportFolder reports = new ReportFolder(problem, inputs, request);
    Path folder = reports.destination.choose(null);
    reports.destination.requireWritable(folder, files);
    reports
        .overridesFile(folder, Manifest.read(folder).orElse(null))
        .ifPresent(OverridesFile::read);
    return reports;
  }

  /** Applies the teacher's overrides, fills the gradebook and writes every report. */
  public PublishedReports publish(List<String> isolation, List<GradedSubmission> graded) {
    Results judged = Results.of(problem, destination.inputName(), isolation, graded);
    RunSummary run = RunSummary.of(judged).with(Futures.await(settings));
    while (true) {
      Path folder = destination.choose(run);
      try (FileChannel lock = Manifest.openLock(folder)) {
        lock.lock();
        // Another run may have taken the folder while this one waited for it.
        if (destination.choose(run).equals(folder)) {
          return new Publication(folder, run).publish(judged);
        }
      } catch (IOException e) {
        throw UnusableInputException.cannot("write reports to", folder, e);
      }
    }
  }

  /** The file given now, or else the one given last time, or else the folder's own. */
  private Optional<Path> overridesFile(Path folder, @Nullable Manifest earlier) {
    if (request.overrides() != null) {
      return Optional.of(request.overrides());
    }
    Optional<Path> file = EarlierRun.overridesOf(folder, earlier);
    if (file.isPresent() && !Files.exists(file.get())) {
      throw new UnusableInputException(
          "%s, whose overrides the last run applied, is gone; put it back, or give --overrides another file (an empty one for none)"
              .formatted(file.get()));
    }
    return file;
  }

  /** One run's turn at a folder, while it holds the lock. */
  private final class Publication {
    private final List<String> notices = new ArrayList<>();
    private final Path folder;
    private final RunSummary run;
    private final @Nullable Manifest earlier;
    private final RunHistory history;
    private final @Nullable ChosenGradebook chosen;
    private final @Nullable Gradebook gradebook;
    private final @Nullable Path overridesFile;
    private final @Nullable LateChoice late;

    /** The overrides file, if it is not the folder's own. */
    private final @Nullable Path namedOverrides;

    Publication(Path folder, RunSummary run) {
      this.folder = folder;
      this.run = run;
      earlier = Manifest.read(folder).orElse(null);
      history =
          new RunHistory(problem.name(), run, folder, destination.nearby(folder), notices::add);
      chosen =
          requestedGradebook == null
              ? history.gradebook(request.problemNamed()).orElse(null)
              : requestedGradebook;
      gradebook = chosen == null ? null : chosen.gradebook();
      late = request.late() == null ? history.lateChoice().orElse(null) : request.late();
      overridesFile = overridesFile(folder, earlier).orElse(null);
      Path usual = folder.resolve(OverridesFile.DEFAULT_NAME);
      boolean named =
          overridesFile != null && !SavedPath.real(overridesFile).equals(SavedPath.real(usual));
      namedOverrides = named ? overridesFile : null;
      if (named && Files.exists(usual)) {
        notices.add("Overrides: " + usual + " is not applied, since " + overridesFile + " is");
      }
    }

    PublishedReports publish(Results judged) throws IOException {
      OverriddenResults overridden = applyOverrides(judged);
      List<Student> students = overridden.students();
      history.tellChanges(run.with(students), overridden.handScored());
      WrittenGrades written =
          history.writtenGrades(run.with(students), gradebook, problem.maxScore());
      Sheet sheet = null;
      if (gradebook != null) {
        Gradebook.Rules rules =
            new Gradebook.Rules(written, request.replaceGrades(), requestedGradebook == null);
        Gradebook.Filled filled = gradebook.fill(students, problem.maxScore(), rules);
        notices.addAll(filled.notices());
        overridden.tellDoubtfulScores(notices::add);
        written = written.followedBy(filled.written());
        sheet = filled.sheet();
      } else if (request.replaceGrades()) {
        notices.add("Gradebook: --replace-grades does nothing without --gradebook");
      }
      Map<String, List<String>> participants =
          MoodleFeedback.participants(students, gradebook, notices::add);
      try (OwnedFiles files = Manifest.ownedFiles(folder, earlier)) {
        ReportFiles reports = new ReportFiles(folder, earlier, files, notices);
        reports.put(overridden.results(), sheet, participants);
        commit(files, reports, run.with(students), written);
      }
      return new PublishedReports(overridden.results(), notices, places(!participants.isEmpty()));
    }

    private OverriddenResults applyOverrides(Results judged) {
      Overrides overrides = new Overrides(run.students(), gradebook, notices::add);
      if (overridesFile != null) {
        overrides.add(OverridesFile.read(overridesFile));
      }
      history.overrides(overridesFile, namedOverrides != null).forEach(overrides::inherit);
      if (late == null || !late.hasRule()) {
        return OverriddenResults.of(judged, overrides.decisions(), notices::add);
      }
      return new LateWork(late, inputs, gradebook, notices::add)
          .apply(judged, overrides.decisions());
    }

    /** A run that is killed half way is not the last run, so the next still tells its changes. */
    private void commit(
        OwnedFiles files, ReportFiles reports, RunSummary now, WrittenGrades written)
        throws IOException {
      RunSummary before = earlier == null ? null : earlier.lastRun();
      files.commit(
          (paths, finished) ->
              new Manifest(
                      Manifest.VERSION,
                      problem.name(),
                      destination.savedInputs(folder),
                      namedOverrides == null ? null : SavedPath.of(namedOverrides, folder),
                      List.copyOf(paths),
                      finished ? now : before,
                      chosen == null
                          ? null
                          : new Manifest.GradebookChoice(
                              SavedPath.of(chosen.export(), folder), chosen.gradebook().column()),
                      written,
                      reports.sheetEntries(finished),
                      late)
                  .write(folder));
    }

    private Map<String, Path> places(boolean moodle) {
      Map<String, Path> places = new LinkedHashMap<>();
      places.put("Report", folder.resolve(Pages.INDEX));
      places.put("Feedback", folder.resolve(moodle ? MoodleFeedback.FILE : "feedback"));
      places.put("Grades", folder.resolve(chosen == null ? GradesCsv.FILE : ReportFiles.GRADEBOOK));
      if (chosen != null && requestedGradebook == null) {
        places.put("Filled from", chosen.export());
      }
      if (overridesFile != null) {
        places.put("Overrides", overridesFile);
      }
      return places;
    }
  }
}
