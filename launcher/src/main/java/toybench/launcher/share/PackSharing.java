package toybench.launcher.share;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import toybench.engine.archive.Arrival;
import toybench.engine.archive.Choice;
import toybench.engine.archive.PackExport;
import toybench.engine.archive.PackOffer;
import toybench.engine.archive.PackOffer.Added;
import toybench.engine.archive.PackOffer.Receipt;
import toybench.engine.content.Pack;
import toybench.engine.sim.Games;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** Exports the user's pack as one zip, and adds someone else's to it. */
public final class PackSharing {
  private static final String EXTENSION = "zip";
  private static final String SUGGESTED_NAME = "toybench-pack." + EXTENSION;

  private final Studio studio;
  private final List<GameFront<?>> fronts;
  private final Games games;
  private final Words words;
  private final PackCards cards;

  public PackSharing(Studio studio, List<GameFront<?>> fronts) {
    this.studio = studio;
    this.fronts = fronts;
    games = new Games(fronts.stream().map(GameFront::game).toList());
    words = studio.words().with("toybench.launcher.share.words");
    cards = new PackCards(studio.dialogs(), words);
  }

  /** Asks where to save the user's pack, and saves it there. An empty one is refused first. */
  public void export(Window owner) {
    cards.work(
        "pack.notExported",
        this::gather,
        export ->
            studio
                .outside()
                .desktop()
                .chooseSaveFile(owner, SUGGESTED_NAME)
                .ifPresent(zip -> save(export, withExtension(zip))));
  }

  /** Asks for a zip, and opens it. */
  public void chooseAndOpen(Window owner) {
    studio
        .outside()
        .desktop()
        .chooseOpenFile(owner, words.get("pack.choose"), EXTENSION)
        .ifPresent(this::open);
  }

  /** Shows what a zip holds, and offers to add it to the user's pack. */
  public void open(Path zip) {
    cards.work(
        "pack.notOpened",
        () -> new PackOffer(zip, studio.home().pack(), games),
        offer -> new OfferDialog(cards, fronts, zip, offer).open(choose -> add(offer, choose)));
  }

  private PackExport gather() {
    Path root = studio.home().pack();
    List<Pack> packs =
        games.all().stream().map(game -> Pack.in(root, game.content().builtIn())).toList();
    return new PackExport(root, packs, games);
  }

  private void save(PackExport export, Path zip) {
    cards.work(
        "pack.notExported",
        () -> {
          export.save(zip);
          return zip;
        },
        saved -> showExported(export, saved));
  }

  private void showExported(PackExport export, Path zip) {
    VBox card = cards.card("pack-exported", "pack.exported");
    cards.say(card, "strong", "pack.exported.count", export.fileCount());
    cards.say(card, "soft", "share.saved", zip);
    cards.say(card, "soft", "pack.exported.send");
    cards.listProblems(card, "pack.exported.broken", export.problems(), studio.home().pack());
    showWithFolder(card, Objects.requireNonNull(zip.toAbsolutePath().getParent()));
  }

  private void add(PackOffer offer, Function<Arrival, Choice> choose) {
    cards.work("pack.notAdded", () -> offer.accept(choose), this::showAdded);
  }

  private void showAdded(Receipt receipt) {
    VBox card =
        cards.card("pack-added", receipt.added().isEmpty() ? "pack.notAdded" : "pack.added");
    cards.say(card, "strong", "pack.added.count", receipt.added().size());
    cards.list(
        card,
        "soft",
        receipt.added().stream()
            .filter(added -> added.backup() != null || added.choice() == Choice.KEEP_BOTH)
            .map(this::describe)
            .toList());
    cards.listProblems(card, "pack.added.clash", receipt.problems(), studio.home().pack());
    showWithFolder(card, studio.home().pack());
  }

  private String describe(Added added) {
    Path backup = added.backup();
    return backup == null
        ? words.get("pack.added.renamed", added.arrival().name(), added.file().getFileName())
        : words.get("pack.added.backup", added.arrival().name(), backup.getFileName());
  }

  private void showWithFolder(VBox card, Path folder) {
    Runnable show = () -> studio.showFolder(folder);
    Button done = cards.closer(card, "done");
    card.getChildren()
        .add(
            Files.isDirectory(folder)
                ? new EvenButtons(
                    Widgets.button("pack-folder", words.text("share.folder"), show), done)
                : new EvenButtons(done));
    cards.open(card);
  }

  /** Not every system's chooser adds it. That chooser has not asked about the longer name. */
  private static Path withExtension(Path chosen) {
    String name = String.valueOf(chosen.getFileName());
    Path longer = chosen.resolveSibling(name + "." + EXTENSION);
    return name.contains(".") || Files.exists(longer) ? chosen : longer;
  }
}
