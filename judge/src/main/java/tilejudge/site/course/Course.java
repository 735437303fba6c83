package tilejudge.site.course;

import java.nio.file.Path;
import java.util.function.Supplier;
import tilejudge.grade.GradingService;
import tilejudge.gradebook.ClassList;
import tilejudge.site.store.DataFolder;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoredAssignment;

/** The parts of one site's course. */
public record Course(
    DataFolder data,
    Store store,
    Uploads uploads,
    OpenProblems problems,
    Rosters rosters,
    SignInLinks links,
    Gradebooks gradebooks,
    Standings standings,
    Downloads downloads) {
  /** {@code origin} gives the start of the site's addresses, once that is known. */
  public static Course of(
      DataFolder data, Store store, GradingService judge, Supplier<String> origin) {
    OpenProblems problems = new OpenProblems(store, data, judge);
    Rosters rosters = new Rosters(store);
    Gradebooks gradebooks = new Gradebooks(store);
    return new Course(
        data,
        store,
        new Uploads(data),
        problems,
        rosters,
        new SignInLinks(store, data, origin),
        gradebooks,
        new Standings(store, problems, gradebooks, judge.isolation()),
        new Downloads(store, rosters));
  }

  /**
   * Enrols a roster's students, and keeps it as the gradebook if it is one and there is none.
   *
   * @return how many students it lists
   */
  public int loadRoster(StoredAssignment assignment, Path file) {
    int listed = rosters.enrol(assignment, ClassList.read(file)).size();
    if (store.exports().of(assignment.id()).isEmpty() && Gradebooks.isGradebook(file)) {
      gradebooks.put(assignment, file);
    }
    return listed;
  }
}
