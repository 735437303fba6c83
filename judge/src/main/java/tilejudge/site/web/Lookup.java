package tilejudge.site.web;

import tilejudge.site.course.Refusal;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoredAssignment;

/** Finds what an address names, if it is the visitor's to see. */
record Lookup(Store store) {
  StoredAssignment assignment(Visit visit) {
    return store.assignments().named(visit.path("assignment")).orElseThrow(Refusal::notFound);
  }

  /** The visitor's own place in an assignment. */
  Enrolment own(Visit visit, long assignment) {
    return store
        .enrolments()
        .find(assignment, visit.person().id())
        .filter(Enrolment::isActive)
        .orElseThrow(Refusal::notFound);
  }

  /** One of the visitor's attempts, with where it belongs. */
  record OwnAttempt(StoredAssignment assignment, Enrolment student, Attempt attempt) {}

  OwnAttempt ownAttempt(Visit visit) {
    Attempt attempt =
        store
            .attempts()
            .withPublicId(visit.path("attempt"))
            .filter(found -> found.person() == visit.person().id())
            .orElseThrow(Refusal::notFound);
    return new OwnAttempt(
        store.assignments().get(attempt.assignment()), own(visit, attempt.assignment()), attempt);
  }

  /** For the teacher. */
  Enrolment student(Visit visit) {
    return store
        .enrolments()
        .find(assignment(visit).id(), visit.pathNumber("person"))
        .orElseThrow(Refusal::notFound);
  }
}
