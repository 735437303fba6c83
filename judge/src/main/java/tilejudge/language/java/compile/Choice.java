package tilejudge.language.java.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import tilejudge.language.java.compile.Candidate.Broken;
import tilejudge.language.java.compile.Candidate.Built;

/**
 * Which of several classes with a {@code main} is the program. docs/java.md gives the rules.
 *
 * @param best the best claims, of which no two are copies; one of them unless there is a tie
 * @param rivals those with a worse claim than the first of them, that may still be what is meant
 */
record Choice(List<Candidate> best, List<Candidate> rivals) {
  static Choice among(List<Candidate> all) {
    if (all.size() == 1) {
      return new Choice(all, List.of());
    }
    List<Candidate> left = new ArrayList<>(all);
    dropBeaten(left, Choice::hasBackup);
    prefer(left, Candidate::readsInput);
    dropBeaten(left, Choice::isSetAsideFor);
    prefer(left, Candidate::isMainClass);
    prefer(left, Candidate::isMain);
    dropBeaten(left, Choice::isTestedBy);
    dropBeaten(left, (user, helper) -> user.uses(helper) && !helper.uses(user));
    prefer(left, each -> !each.isLibrary());
    prefer(left, each -> !(each instanceof Built built) || built.entry().isClassic());
    dropBeaten(left, Choice::givesItsNameToTheFileOf);
    dropBeaten(left, (one, other) -> one.isNamesakeOf(other) && one.file().isAbove(other.file()));
    List<Candidate> different = new ArrayList<>();
    for (Candidate each : left) {
      if (different.stream().noneMatch(kept -> areCopies(kept, each))) {
        different.add(each);
      }
    }
    Candidate first = different.get(0);
    return new Choice(different, all.stream().filter(each -> mayBeMeant(each, first)).toList());
  }

  private static void prefer(List<Candidate> left, Predicate<Candidate> better) {
    if (left.size() > 1 && left.stream().anyMatch(better)) {
      left.removeIf(better.negate());
    }
  }

  private static void dropBeaten(List<Candidate> left, BiPredicate<Candidate, Candidate> beats) {
    List<Candidate> all = List.copyOf(left);
    prefer(left, loser -> all.stream().noneMatch(winner -> beats.test(winner, loser)));
  }

  private static boolean hasBackup(Candidate original, Candidate backup) {
    if (hasFewerBackupSigns(original, backup)) {
      return original.isMain()
          || original.isNamesakeOf(backup)
          || (backup.simpleName().contains(original.simpleName())
              && isSetAsideFor(original, backup));
    }
    return !hasFewerBackupSigns(backup, original)
        && original.isNamesakeOf(backup)
        && original.file().isBeside(backup.file())
        && hasItsOwnFile(original)
        && !hasItsOwnFile(backup);
  }

  /** The only copy of a program may be called "Solver (1).java", and still beats its helpers. */
  private static boolean isSetAsideFor(Candidate kept, Candidate other) {
    return hasFewerBackupSigns(kept, other)
        && !kept.isLibrary()
        && (!other.uses(kept) || new SourceName(other.simpleName()).backupSigns() > 0);
  }

  private static boolean hasFewerBackupSigns(Candidate one, Candidate other) {
    return one.file().backupSigns() < other.file().backupSigns();
  }

  private static boolean hasItsOwnFile(Candidate candidate) {
    return candidate.file().isNamedAfter(candidate.className());
  }

  private static boolean givesItsNameToTheFileOf(Candidate one, Candidate other) {
    return one.file().path().equals(other.file().path())
        && hasItsOwnFile(one)
        && !hasItsOwnFile(other);
  }

  /** A test calls the program's main on an input of its own. */
  private static boolean isTestedBy(Candidate program, Candidate test) {
    return test instanceof Built caller
        && program instanceof Built called
        && caller.callsMainOf(program)
        && caller.entry().calls().replacesInput()
        && !called.entry().calls().replacesInput();
  }

  private static boolean areCopies(Candidate one, Candidate other) {
    return one instanceof Built first
        && other instanceof Built second
        && first.entry().hasSameCodeAs(second.entry());
  }

  private static boolean mayBeMeant(Candidate rival, Candidate chosen) {
    if (rival.label().equals(chosen.label()) || isTestedBy(chosen, rival)) {
      return false;
    }
    boolean readsAsMuch = rival.readsInput() || !chosen.readsInput();
    boolean mayBeLater =
        chosen instanceof Built
            && rival instanceof Built
            && !rival.file().isRuledOutBeside(chosen.file());
    if (hasBackup(chosen, rival) && !mayBeLater) {
      // Such a backup matters only where the original is of no use.
      return rival instanceof Built
          && !rival.isLibrary()
          && (chosen instanceof Broken ? readsAsMuch : rival.readsInput() && !chosen.readsInput());
    }
    if (chosen.isMain() && (chosen.uses(rival) || rival.uses(chosen))) {
      return false;
    }
    if (readsAsMuch) {
      return !(rival.isLibrary() && chosen.readsInput()) && !areCopies(rival, chosen);
    }
    return chosen instanceof Built built && !chosen.isMain() && mayBeADemoFor(built, rival);
  }

  /** Whether the main that reads is a sideline of a program that takes its input another way. */
  private static boolean mayBeADemoFor(Built reader, Candidate other) {
    if (reader.uses(other)) {
      return false;
    }
    if (reader.isLibrary() || !(other instanceof Built built)) {
      return reader.isLibrary() || other.uses(reader);
    }
    // A mere test of the reader reaches little more code than the reader does.
    int most = reader.entry().calls().instructions() * (other.uses(reader) ? 2 : 1);
    return built.entry().calls().instructions() > most;
  }
}
