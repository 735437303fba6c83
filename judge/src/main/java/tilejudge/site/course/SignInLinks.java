package tilejudge.site.course;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.files.TextFiles;
import tilejudge.gradebook.Sheet;
import tilejudge.limits.Size;
import tilejudge.site.store.DataFolder;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.People;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoreException;
import tilejudge.site.store.StoredAssignment;

/**
 * Students' sign-in links. The store has only their hashes, so {@code sign-in-links.csv} is the one
 * place where a link can be read again; a student who is missing from it is given a further one.
 */
public final class SignInLinks {
  public static final String PATH = "/sign-in/";

  private static final List<String> HEADER = List.of("name", "link", "token");

  private final Store store;
  private final DataFolder data;
  private final Supplier<String> origin;

  /**
   * {@code origin} gives the start of the site's addresses, such as {@code https://example.edu}.
   */
  public SignInLinks(Store store, DataFolder data, Supplier<String> origin) {
    this.store = store;
    this.data = data;
    this.origin = origin;
  }

  public String origin() {
    return origin.get();
  }

  private String linkOf(String token) {
    return origin() + PATH + token;
  }

  /** A new link for the teacher, whose earlier one stops working. */
  public String renewTeachers() {
    return linkOf(
        store.atomically(
            () -> {
              long teacher = store.people().teacher();
              store.people().revokeAll(teacher, People.Token.LINK);
              return store.people().issue(teacher, People.Token.LINK);
            }));
  }

  /** Signs the student out everywhere, and gives them a link in place of all their others. */
  public synchronized void renew(long student) {
    store.changeAtomically(
        () ->
            Stream.of(People.Token.values())
                .forEach(kind -> store.people().revokeAll(student, kind)));
    update();
  }

  /** Gives every student a link, writes the file, and returns each one's token. */
  public synchronized Map<Long, String> update() {
    Map<Long, String> tokens = tokensInFile();
    Map<Long, Enrolment> students = new LinkedHashMap<>();
    store.enrolments().all().stream()
        .filter(Enrolment::isActive)
        .forEach(each -> students.putIfAbsent(each.person(), each));
    store.changeAtomically(
        () -> {
          for (long person : students.keySet()) {
            tokens.computeIfAbsent(
                person, unused -> store.people().issue(person, People.Token.LINK));
          }
        });
    if (!students.isEmpty() || Files.exists(data.links())) {
      try {
        data.writePrivate(data.links(), sheet(students.values(), tokens, false));
      } catch (IOException e) {
        throw new StoreException(e);
      }
    }
    return tokens;
  }

  public String linkOf(Enrolment student) {
    return linkOf(Objects.requireNonNull(update().get(student.person())));
  }

  /** The file's rows for one assignment, marked so that Excel reads its names rightly. */
  public byte[] sheetOf(StoredAssignment assignment) {
    return sheet(
        store.enrolments().in(assignment.id()).stream().filter(Enrolment::isActive).toList(),
        update(),
        true);
  }

  private byte[] sheet(Collection<Enrolment> students, Map<Long, String> tokens, boolean marked) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    for (Enrolment student : students) {
      String token = Objects.requireNonNull(tokens.get(student.person()));
      rows.add(List.of(Sheet.asText(student.label()), linkOf(token), token));
    }
    return new Sheet(rows, ',', "\n", marked).bytes();
  }

  /** Those that still work, however the file has been saved since. */
  private Map<Long, String> tokensInFile() {
    Map<Long, String> tokens = new HashMap<>();
    if (Files.exists(data.links())) {
      Pattern.compile(PATH + "(\\w+)")
          .matcher(TextFiles.read(data.links(), Size.megabytes(64)))
          .results()
          .map(link -> link.group(1))
          .forEach(
              token ->
                  store
                      .people()
                      .holderOf(token, People.Token.LINK)
                      .ifPresent(holder -> tokens.put(holder.id(), token)));
    }
    return tokens;
  }
}
