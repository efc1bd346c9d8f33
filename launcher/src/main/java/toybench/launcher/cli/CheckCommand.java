package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.engine.json.Problem;

@Command(name = "check", description = "Validates packs and files; exits 2 if one has a problem.")
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE|DIR",
      description = "What to check; a pack may be a zip.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Prints one line of JSON for each problem.")
  private boolean json;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Checker checker = new Checker(terminal.games());
    List<Problem> problems =
        paths.stream().flatMap(path -> checker.problems(path).stream()).distinct().toList();
    for (Problem problem : problems) {
      terminal.out().println(json ? JsonText.oneLine(Json.tree(problem)) : problem);
    }
    if (problems.isEmpty() && !json) {
      terminal.out().println("No problems found.");
    }
    return problems.isEmpty() ? Toybench.YES : Toybench.BAD_INPUT;
  }
}
