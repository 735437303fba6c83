package tilejudge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("tilejudge");

  /** What each package may use, beside itself and the three that serve everyone. */
  private static Map<String, String> arrows() {
    Map<String, String> arrows = new LinkedHashMap<>();
    Stream.of("limits", "files", "terminal", "reference", "runner", "problem", "intake")
        .forEach(leaf -> arrows.put(leaf, ""));
    arrows.put("sandbox", "runner");
    arrows.put("compile", "intake runner sandbox");
    arrows.put("guard", "runner");
    arrows.put("warm", "guard runner");
    arrows.put("grade", "problem intake compile guard warm sandbox runner");
    arrows.put("doctor", "problem intake grade");
    arrows.put("puzzle", "reference problem intake grade");
    arrows.put("report", "problem intake grade puzzle");
    arrows.put("verify", "reference problem intake grade puzzle report");
    arrows.put("export", "reference problem intake grade puzzle report");
    arrows.put("cli", String.join(" ", arrows.keySet()));
    return arrows;
  }

  @Test
  void dataFlowsOneWay() {
    arrows()
        .forEach(
            (from, allowed) -> {
              List<String> open = List.of((from + " limits files terminal " + allowed).split(" "));
              String[] closed =
                  arrows().keySet().stream()
                      .filter(name -> !open.contains(name))
                      .map(name -> "tilejudge." + name + "..")
                      .toArray(String[]::new);
              noClasses()
                  .that()
                  .resideInAPackage("tilejudge." + from + "..")
                  .should()
                  .dependOnClassesThat()
                  .resideInAnyPackage(closed)
                  .check(CODE);
            });
    slices().matching("tilejudge.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void everyPackageHasItsArrows() {
    assertThat(CODE.stream().map(type -> type.getPackageName().split("\\.")[1]))
        .isSubsetOf(arrows().keySet());
  }

  @Test
  void theRunnerAndTheReferenceNeedOnlyTheJdk() {
    for (String name : List.of("tilejudge.runner..", "tilejudge.reference..")) {
      classes()
          .that()
          .resideInAPackage(name)
          .should()
          .onlyDependOnClassesThat()
          .resideInAnyPackage(name, "java..", "org.jspecify..", "")
          .check(CODE);
    }
  }

  @Test
  void onlyTheSandboxStartsProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackage("tilejudge.sandbox")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(CODE);
  }
}
