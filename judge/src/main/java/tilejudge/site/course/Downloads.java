package tilejudge.site.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tilejudge.files.UnusableInputException;
import tilejudge.gradebook.Identity;
import tilejudge.problem.Tokens;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoredAssignment;
import tilejudge.submission.HandInTimes;
import tilejudge.submission.SourceEncodings;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;

/** Takes a course site's download as attempts by the students whom it names. */
public final class Downloads {
  private final Store store;
  private final Rosters rosters;

  public Downloads(Store store, Rosters rosters) {
    this.store = store;
    this.rosters = rosters;
  }

  /**
   * All of it or none. Returns how many attempts are new; they are left waiting.
   *
   * @param only the one student whose sources are in this encoding, and are to be taken; empty for
   *     all
   */
  public int take(StoredAssignment assignment, Path zip, Charset encoding, String only) {
    List<Submission> works =
        only.isEmpty()
            ? Submissions.readClass(List.of(zip), new SourceEncodings(encoding, Map.of()))
            : readAgain(zip, encoding, only);
    Map<String, LocalDateTime> times = HandInTimes.in(List.of(zip));
    Instant now = Instant.now();
    return store.atomically(
        () -> {
          List<Enrolment> students =
              rosters.enrol(assignment, works.stream().map(Downloads::identity).toList());
          int added = 0;
          for (int i = 0; i < works.size(); i++) {
            Submission work = works.get(i);
            LocalDateTime time = times.get(work.name());
            if (isNew(work, students.get(i))) {
              Attempt.Origin untimed =
                  work.late() ? Attempt.Origin.DOWNLOAD_MARKED_LATE : Attempt.Origin.DOWNLOAD;
              store
                  .attempts()
                  .add(
                      students.get(i),
                      work,
                      time == null ? now : time.atZone(assignment.terms().zone()).toInstant(),
                      time == null ? untimed : Attempt.Origin.DOWNLOAD_WITH_TIME);
              added++;
            }
          }
          return added;
        });
  }

  /**
   * Classmates are left out, since an earlier upload may have read them in encodings of their own.
   */
  private static List<Submission> readAgain(Path zip, Charset encoding, String student) {
    Set<Submission> unchanged = Set.copyOf(Submissions.readClass(List.of(zip)));
    try {
      return Submissions.readClass(
              List.of(zip), new SourceEncodings(UTF_8, Map.of(student, encoding)))
          .stream()
          .filter(work -> !unchanged.contains(work))
          .toList();
    } catch (UnusableInputException nobody) {
      throw Refusal.unusable(
          Tokens.quote(student)
              + " is not exactly one student of this download. Give their id, or the name that their files begin with.");
    }
  }

  /** Without the id that tells namesakes apart in a report. */
  private static Identity identity(Submission work) {
    return new Identity(
        work.name().replace(" (" + work.id() + ")", ""), work.site(), work.id(), null);
  }

  private boolean isNew(Submission work, Enrolment student) {
    return store.attempts().of(student).stream()
        .filter(attempt -> attempt.origin() != Attempt.Origin.SITE)
        .reduce((earlier, later) -> later)
        .map(store.attempts()::work)
        .filter(
            last ->
                last.sources().equals(work.sources())
                    && last.late() == work.late()
                    && Objects.equals(last.refusal(), work.refusal()))
        .isEmpty();
  }
}
