import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import tilejudge.reference.Board;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One set of the benchmark's Java programs: {@code tuning} or {@code untuned}. */
record Programs(String set) {
  List<Path> all() throws IOException {
    return Workbench.programs(folder("bfs"), folder("fast"));
  }

  List<Path> fast() throws IOException {
    return Workbench.programs(folder("fast"));
  }

  private String folder(String name) {
    return "bench/programs/" + set + "/" + name;
  }
}
