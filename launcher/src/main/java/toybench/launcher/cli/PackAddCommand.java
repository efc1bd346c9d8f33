package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.archive.Arrival;
import toybench.engine.archive.Arrival.Standing;
import toybench.engine.archive.Choice;
import toybench.engine.archive.PackOffer;
import toybench.engine.archive.PackOffer.Added;
import toybench.engine.archive.PackOffer.Receipt;

@Command(
    name = "add",
    description = "Adds a zip to your own pack; exits 2 if a broken file had to be left out.")
final class PackAddCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE.zip", description = "The pack to add.")
  private Path zip = Path.of("");

  @Option(names = "--replace", description = "Replaces files of yours that differ, with backups.")
  private boolean replace;

  PackAddCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    PackOffer offer = new PackOffer(zip, terminal.home().pack(), terminal.games());
    Receipt receipt = offer.accept(this::choose);
    receipt.added().forEach(added -> terminal.out().println(describe(added)));
    for (Arrival arrival : offer.arrivals()) {
      if (arrival.standing() == Standing.DIFFERENT && choose(arrival) == Choice.KEEP_MINE) {
        terminal.out().println("kept your " + arrival.path() + "; --replace takes the zip's");
      }
    }
    long same = offer.arrivals().stream().filter(each -> each.standing() == Standing.SAME).count();
    terminal
        .out()
        .println(
            "%d added to %s, %d already there."
                .formatted(receipt.added().size(), terminal.home().pack(), same));
    remark(
        "These change built-in content, so runs count as tuned and set no best score:",
        receipt.added().stream()
            .filter(added -> added.arrival().changesBuiltIn() && added.choice() == Choice.REPLACE)
            .map(Added::file)
            .toList());
    remark("Left out, since no game would read them:", offer.unused());
    remark("Left out, since they are broken:", offer.problems());
    remark("These do not go with the rest of your pack:", receipt.problems());
    boolean whole = offer.problems().isEmpty() && receipt.problems().isEmpty();
    return whole ? Toybench.YES : Toybench.BAD_INPUT;
  }

  private Choice choose(Arrival arrival) {
    boolean replaces = replace && arrival.choices().contains(Choice.REPLACE);
    return replaces ? Choice.REPLACE : arrival.choices().getFirst();
  }

  private static String describe(Added added) {
    String path = added.arrival().path();
    if (added.backup() != null) {
      return "replaced " + path + "; yours is now " + added.backup().getFileName();
    }
    return added.choice() == Choice.KEEP_BOTH
        ? "added " + path + " as " + added.file().getFileName() + ", beside yours"
        : "added " + path;
  }

  private void remark(String heading, List<?> lines) {
    if (!lines.isEmpty()) {
      terminal.err().println(heading);
      lines.forEach(terminal.err()::println);
    }
  }
}
