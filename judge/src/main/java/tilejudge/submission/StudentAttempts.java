package tilejudge.submission;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceRules;
import tilejudge.submission.SourceEncodings.Choice;

/** One student or group with all their attempts, of which the last one counts. */
record StudentAttempts(String name, Attempt.Owner owner, List<Attempt> attempts) {
  /** The owner is as the latest attempt has it, and a course site's if any attempt is. */
  static StudentAttempts of(List<Attempt> attempts) {
    Attempt.Owner owner =
        latest(attempts).stream()
            .map(Attempt::owner)
            .min(Comparator.comparing(each -> each.site() == null))
            .orElseThrow();
    return new StudentAttempts(owner.name(), owner, attempts);
  }

  StudentAttempts named(String other) {
    return new StudentAttempts(other, owner, attempts);
  }

  /** Never fails: what cannot be read, or would be a guess, gives a submission with a refusal. */
  Submission read(Choice encoding) {
    List<Attempt> latest = latest(attempts);
    boolean late = latest.stream().allMatch(attempt -> attempt.time().late());
    try {
      List<SourceFile> sources = SourceSearch.in(latest.get(0), encoding);
      for (Attempt rival : latest.subList(1, latest.size())) {
        if (!texts(sourcesIfAny(rival, encoding)).equals(texts(sources))) {
          throw new Refusal(noLatest(latest));
        }
      }
      if (owner.site() == Submission.Site.BRIGHTSPACE) {
        requireWhole(sources, latest, encoding);
      }
      return new Submission(name, owner.id(), late, sources, null, owner.site());
    } catch (Refusal refusal) {
      boolean others =
          latest.stream().skip(1).anyMatch(rival -> !sourcesIfAny(rival, encoding).isEmpty());
      String reason = others ? noLatest(latest) : refusal.getMessage() + earlier(latest);
      return new Submission(name, owner.id(), late, List.of(), reason, owner.site());
    }
  }

  /** Those that no other is known to follow. Work on time cannot follow work that was late. */
  private static List<Attempt> latest(List<Attempt> attempts) {
    long highest = highestOrder(attempts.stream());
    long highestLate = highestOrder(attempts.stream().filter(attempt -> attempt.time().late()));
    return attempts.stream()
        .filter(
            attempt ->
                attempt.time().order() == null
                    || attempt.time().order() == (attempt.time().late() ? highestLate : highest))
        .toList();
  }

  private static long highestOrder(Stream<Attempt> attempts) {
    return attempts
        .mapToLong(attempt -> Objects.requireNonNullElse(attempt.time().order(), Long.MIN_VALUE))
        .max()
        .orElse(Long.MIN_VALUE);
  }

  /** Brightspace keeps every upload, so some students add one file at a time. */
  private void requireWhole(List<SourceFile> sources, List<Attempt> latest, Choice encoding)
      throws Refusal {
    Set<String> names = new HashSet<>(sources.stream().map(StudentAttempts::fileName).toList());
    SourceRules rules = Languages.of(sources).sourceRules();
    List<SourceFile> program = Languages.withoutStrays(sources);
    for (Attempt attempt : attempts.stream().filter(each -> !latest.contains(each)).toList()) {
      List<SourceFile> missing =
          sourcesIfAny(attempt, encoding).stream()
              .filter(source -> rules.isSource(source.path()) && !names.contains(fileName(source)))
              .toList();
      if (!missing.isEmpty() && rules.areIncompleteWithout(program, missing)) {
        throw new Refusal(
            "The last attempt is only part of a program: it lacks %s, from %s."
                    .formatted(
                        missing.stream().map(StudentAttempts::fileName).collect(joining(", ")),
                        attempt.place())
                + " Add what should count to the last attempt, and grade again.");
      }
    }
  }

  private static String noLatest(List<Attempt> rivals) {
    boolean oneName = rivals.stream().map(rival -> rival.owner().name()).distinct().count() == 1;
    return "There is different work in "
        + rivals.stream()
            .map(rival -> rival.place() + (oneName ? "" : " (as " + rival.owner().name() + ")"))
            .collect(joining(" and in "))
        + ", and nothing says which is later. Take out what should not count and grade again, or"
        + " give a score in the overrides.";
  }

  private String earlier(List<Attempt> latest) {
    return attempts.size() > latest.size() ? " Earlier attempts were not graded." : "";
  }

  private static List<SourceFile> sourcesIfAny(Attempt attempt, Choice encoding) {
    try {
      return SourceSearch.in(attempt, encoding);
    } catch (Refusal refusal) {
      return List.of();
    }
  }

  private static List<String> texts(List<SourceFile> sources) {
    return Languages.withoutStrays(sources).stream().map(SourceFile::text).sorted().toList();
  }

  private static String fileName(SourceFile source) {
    return SourceSearch.fileName(source.path());
  }
}
