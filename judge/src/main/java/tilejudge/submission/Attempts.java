package tilejudge.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.submission.Input.Member;

/** Sorts the members of the inputs into attempts, by a course site's naming or by their own. */
final class Attempts {
  /** The strictest naming comes first. */
  private static final List<CourseSite> SITES =
      List.of(new Moodle(), new Blackboard(), new Brightspace(), new Autolab(), new Canvas());

  private Attempts() {}

  static List<Attempt> of(List<Member> members) {
    List<Attempt> attempts = new ArrayList<>();
    Map<CourseSite, List<Member>> downloads = new LinkedHashMap<>();
    for (List<Member> rest :
        members.stream()
            .collect(groupingBy(Member::input, LinkedHashMap::new, toList()))
            .values()) {
      for (CourseSite site : likeliestFirst(rest)) {
        List<Member> named = rest.stream().filter(member -> site.names(member.node())).toList();
        if (!named.isEmpty() && site.isDownload(named)) {
          downloads.computeIfAbsent(site, unused -> new ArrayList<>()).addAll(named);
          rest =
              rest.stream().filter(m -> !site.names(m.node()) && !site.isIndex(m.node())).toList();
        }
      }
      attempts.addAll(byOwnNames(rest));
    }
    downloads.forEach((site, named) -> attempts.addAll(site.attempts(named)));
    return attempts;
  }

  /** The first site in whose form a name is. */
  private static Optional<CourseSite> siteOf(FileNode node) {
    // A Mac adds a "._" twin for each file, which would match as well.
    return node.name().startsWith("._")
        ? Optional.empty()
        : SITES.stream().filter(site -> site.names(node)).findFirst();
  }

  static boolean hasSiteName(FileNode node) {
    return siteOf(node).isPresent();
  }

  /** Canvas makes no folders, so a folder such as lab_2026_10_15 may have its form by chance. */
  static boolean isFromSite(FileNode node) {
    return siteOf(node).filter(site -> !node.isFolder() || !(site instanceof Canvas)).isPresent();
  }

  /** Whether these are a course site's files for more than one student. */
  static boolean areOfSeveralStudents(List<? extends FileNode> nodes) {
    Input any = new Input(0, "");
    List<Member> named =
        nodes.stream().filter(Attempts::hasSiteName).map(node -> new Member(any, node)).toList();
    if (named.size() < 2) {
      return false;
    }
    List<Attempt.Owner> owners =
        of(named).stream().map(Attempt::owner).filter(owner -> owner.site() != null).toList();
    // One student's ex_1_2_a and ex_2_1_b have Canvas's form, and but one name.
    return owners.stream()
            .map(owner -> owner.site() == Submission.Site.CANVAS ? owner.name() : owner.id())
            .distinct()
            .count()
        > 1;
  }

  /** A student's own name for a file may be in another site's form, so most of the names decide. */
  private static List<CourseSite> likeliestFirst(List<Member> members) {
    Map<CourseSite, Long> counts =
        members.stream()
            .flatMap(member -> siteOf(member.node()).stream())
            .collect(groupingBy(site -> site, counting()));
    return SITES.stream()
        .sorted(Comparator.comparing(site -> -counts.getOrDefault(site, 0L)))
        .toList();
  }

  /**
   * ada.pdf beside ada's source is not another student, nor is ada.docx beside ada.pdf. ada.h and
   * ada.py are more of her files.
   */
  private static List<Attempt> byOwnNames(List<Member> members) {
    List<Attempt> attempts = new ArrayList<>();
    for (List<Member> named :
        members.stream()
            .collect(groupingBy(m -> m.node().stem(), LinkedHashMap::new, toList()))
            .values()) {
      List<Member> work = named.stream().filter(m -> m.node().mayHoldSource()).toList();
      List<Member> apart = work.stream().filter(m -> !m.node().mayBeStray()).toList();
      if (apart.size() > 1) {
        apart.stream().map(Attempt::of).forEach(attempts::add);
      } else {
        attempts.addAll(Attempt.joined((work.isEmpty() ? named : work).stream().map(Attempt::of)));
      }
    }
    return attempts;
  }
}
