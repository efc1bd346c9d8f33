package toybench.packaging;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import toybench.engine.BadInputException;

/** The JDK's tools, run inside this JVM so that no argument meets a shell. */
enum JdkTool {
  JDEPS,
  JLINK,
  JPACKAGE;

  static String pathList(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /**
   * Returns what the tool printed.
   *
   * @throws BadInputException with the tool's own words if it fails
   */
  String run(List<String> arguments) {
    String name = name().toLowerCase(Locale.ROOT);
    ToolProvider tool =
        ToolProvider.findFirst(name)
            .orElseThrow(() -> new BadInputException("this JDK has no " + name));
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output, true);
    if (tool.run(writer, writer, arguments.toArray(String[]::new)) != 0) {
      throw new BadInputException(name + " failed: " + output.toString().strip());
    }
    return output.toString().strip();
  }
}
