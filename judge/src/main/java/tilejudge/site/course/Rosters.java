package tilejudge.site.course;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tilejudge.gradebook.ClassList;
import tilejudge.gradebook.Identity;
import tilejudge.gradebook.KnownStudents;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Person;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoredAssignment;

/** Puts students into assignments. One student keeps one link through all of a course's. */
public final class Rosters {
  public static final int MOST_STUDENTS = 10_000;

  /** Each has a share of the queue, so a class code must not make them without end. */
  static final int MOST_UNCONFIRMED = 500;

  private final Store store;

  public Rosters(Store store) {
    this.store = store;
  }

  /** Adds those who are not in yet, and removes nobody. Returns each entry's enrolment. */
  public List<Enrolment> enrol(StoredAssignment assignment, List<Identity> entries) {
    return store.atomically(
        () -> {
          Map<Integer, Long> known = new KnownStudents(vouchedFor(assignment)).match(entries);
          requireRoom(assignment, entries.size() - known.size());
          List<Enrolment> enrolled = new ArrayList<>();
          for (int i = 0; i < entries.size(); i++) {
            Identity entry = entries.get(i);
            Long match = known.get(i);
            long person = match == null ? store.people().addStudent(entry.name()) : match;
            Optional<Enrolment> there = store.enrolments().find(assignment.id(), person);
            if (there.isEmpty()) {
              store.enrolments().add(assignment.id(), person, entry, Enrolment.Status.LISTED);
            } else {
              store
                  .enrolments()
                  .setIdentity(there.get(), there.get().identity().completedBy(entry));
              // One who joined here is matched only if another roster has vouched for them.
              if (there.get().status() == Enrolment.Status.JOINED) {
                store.enrolments().setStatus(there.get(), Enrolment.Status.LISTED);
              }
            }
            enrolled.add(store.enrolments().find(assignment.id(), person).orElseThrow());
          }
          return enrolled;
        });
  }

  /** Those whom the teacher has named, in any assignment, as this one knows them if it does. */
  private Map<Long, Identity> vouchedFor(StoredAssignment assignment) {
    Map<Long, Identity> known = new LinkedHashMap<>();
    for (Enrolment each : store.enrolments().all()) {
      if (each.assignment() != assignment.id()) {
        if (each.status() == Enrolment.Status.LISTED) {
          known.merge(each.person(), each.identity().lasting(), Identity::completedBy);
        }
      } else if (each.status().isVouchedFor()) {
        known.put(each.person(), each.identity());
      }
    }
    return known;
  }

  /** Enrols another assignment's students as they are there. */
  public void copy(StoredAssignment from, StoredAssignment to) {
    store.changeAtomically(
        () -> {
          for (Enrolment each : store.enrolments().in(from.id())) {
            if (each.isActive()) {
              store
                  .enrolments()
                  .add(to.id(), each.person(), each.identity().lasting(), each.status());
            }
          }
        });
  }

  /** Makes a new student, who is never one that exists. Returns the person's id. */
  public long join(StoredAssignment assignment, String typedName) {
    String name = ClassList.oneLine(typedName);
    if (name.codePoints().noneMatch(Character::isLetter)
        || name.length() > ClassList.LONGEST_NAME) {
      throw Refusal.unusable(
          "Give your name as your teacher knows it, in at most "
              + ClassList.LONGEST_NAME
              + " characters.");
    }
    return store.atomically(
        () -> {
          long person = store.people().addStudent(name);
          join(assignment, new Person(person, name, false));
          return person;
        });
  }

  /** Lets in a student who is signed in already. */
  public void join(StoredAssignment assignment, Person student) {
    store.changeAtomically(
        () -> {
          Enrolment own = store.enrolments().find(assignment.id(), student.id()).orElse(null);
          if (own == null) {
            requireFreePlace(store.enrolments().in(assignment.id()), student.name());
            requireRoom(assignment, 1);
            store
                .enrolments()
                .add(
                    assignment.id(),
                    student.id(),
                    Identity.named(student.name()),
                    Enrolment.Status.JOINED);
          } else if (!own.isActive()) {
            throw new Refusal(
                Refusal.Reason.FORBIDDEN, "Your teacher has taken you out of this assignment.");
          }
        });
  }

  private static void requireFreePlace(List<Enrolment> others, String name) {
    Map<Long, Identity> names =
        others.stream()
            .filter(Enrolment::isActive)
            .collect(toMap(Enrolment::person, Enrolment::identity));
    if (new KnownStudents(names).hasName(name)) {
      throw new Refusal(
          Refusal.Reason.NAME_TAKEN,
          "Someone of that name is in this class already. If it is you, open your sign-in link, or ask your teacher for it. If not, add a middle name.");
    } else if (others.stream().filter(each -> each.status() == Enrolment.Status.JOINED).count()
        >= MOST_UNCONFIRMED) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN,
          "Nobody more can join until your teacher has confirmed those who have.");
    }
  }

  /** Vouches for those of these people who joined with the class code. */
  public void confirm(StoredAssignment assignment, Predicate<Long> people) {
    store.changeAtomically(
        () ->
            store.enrolments().in(assignment.id()).stream()
                .filter(
                    each -> each.status() == Enrolment.Status.JOINED && people.test(each.person()))
                .forEach(each -> store.enrolments().setStatus(each, Enrolment.Status.LISTED)));
  }

  private void requireRoom(StoredAssignment assignment, int more) {
    if (store.enrolments().in(assignment.id()).size() + more > MOST_STUDENTS) {
      throw Refusal.unusable("An assignment may have at most " + MOST_STUDENTS + " students.");
    }
  }
}
