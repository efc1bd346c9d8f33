package toybench.launcher.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import toybench.engine.archive.Arrival;
import toybench.engine.archive.Arrival.Standing;
import toybench.engine.archive.Choice;
import toybench.engine.archive.GameOffer;
import toybench.engine.archive.PackOffer;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** Shows what a zip holds, and asks what is to become of the files that meet others. */
final class OfferDialog {
  private final PackCards cards;
  private final Words words;
  private final List<GameFront<?>> fronts;
  private final Path zip;
  private final PackOffer offer;
  private final VBox card;
  private final Map<Arrival, Choice> chosen = new HashMap<>();
  private int questions;

  OfferDialog(PackCards cards, List<GameFront<?>> fronts, Path zip, PackOffer offer) {
    this.cards = cards;
    this.fronts = fronts;
    this.zip = zip;
    this.offer = offer;
    words = cards.words();
    card = cards.card("pack-offer", "pack.offer");
  }

  /** Shows the dialog. If the user adds the pack, {@code add} is given their choices. */
  void open(Consumer<Function<Arrival, Choice>> add) {
    // A long card opens at its top, so that nobody adds what they have not seen.
    Label name = PackCards.line(String.valueOf(zip.getFileName()), "soft");
    card.getChildren().add(name);
    offer.games().forEach(this::showGame);
    long same = offer.arrivals().stream().filter(each -> each.standing() == Standing.SAME).count();
    boolean nothingNew = same == offer.arrivals().size();
    if (nothingNew) {
      cards.say(card, "strong", same == 0 ? "pack.nothingSound" : "pack.nothingNew");
    } else if (same > 0) {
      cards.say(card, "soft", "pack.same", same);
    }
    cards.listProblems(card, "pack.broken", offer.problems(), zip);
    if (!offer.unused().isEmpty()) {
      VBox panel = PackCards.panel(card, "pack-unused");
      cards.say(panel, "strong", "pack.unused");
      cards.list(panel, "soft", offer.unused());
    }
    card.getChildren()
        .add(nothingNew ? new EvenButtons(cards.closer(card, "close")) : answers(add));
    cards.open(card);
    if (questions > 0) {
      name.requestFocus();
    }
  }

  private EvenButtons answers(Consumer<Function<Arrival, Choice>> add) {
    Runnable close = () -> cards.dialogs().close(card);
    Runnable accept =
        () -> {
          close.run();
          add.accept(arrival -> chosen.getOrDefault(arrival, arrival.choices().getFirst()));
        };
    return new EvenButtons(
        Widgets.button("pack-add", words.text("pack.add"), accept, "primary", Dialogs.FIRST_FOCUS),
        Widgets.button("pack-cancel", words.text("cancel"), close));
  }

  private void showGame(GameOffer game) {
    GameFront<?> front =
        fronts.stream()
            .filter(each -> each.game().id().equals(game.gameId()))
            .findFirst()
            .orElseThrow();
    VBox panel = PackCards.panel(card, "pack-game");
    panel
        .getChildren()
        .addAll(
            Widgets.paragraph(words.with(front.words()).text("game.title"), "pack-title"),
            Widgets.paragraph(words.following(() -> summary(game)), "pack-summary"));
    List<Arrival> tuning =
        game.arrivals().stream()
            .filter(each -> each.standing() == Standing.NEW && each.changesBuiltIn())
            .toList();
    if (!tuning.isEmpty()) {
      cards.say(panel, "refusal", "pack.tuned");
      cards.list(panel, "strong", tuning.stream().map(Arrival::name).toList());
      ask(panel, tuning, "pack.builtIn.");
    }
    game.arrivals().stream()
        .filter(each -> each.standing() == Standing.DIFFERENT)
        .forEach(arrival -> showClash(panel, arrival));
  }

  private String summary(GameOffer game) {
    List<String> parts = new ArrayList<>();
    game.items()
        .forEach((kind, count) -> {
          String key = "pack.kind." + kind;
          parts.add(
              words.find(key).isPresent()
                  ? words.get(key, count)
                  : words.get("pack.kind", count, kind));
        });
    if (game.changedSettings() > 0) {
      parts.add(words.get("pack.settings", game.changedSettings()));
    }
    if (game.otherFiles() > 0) {
      parts.add(words.get("pack.otherFiles", game.otherFiles()));
    }
    return parts.isEmpty() ? words.get("pack.onlyCopies") : String.join(" · ", parts);
  }

  private void showClash(VBox panel, Arrival arrival) {
    VBox clash = Widgets.column("pack-clash");
    cards.say(clash, "strong", "pack.differs", arrival.name());
    ObjectProperty<Choice> choice = ask(clash, List.of(arrival), "pack.choice.");
    clash
        .getChildren()
        .add(
            Widgets.paragraph(
                words.following(() -> effect(arrival, choice.get()), choice), "soft"));
    panel.getChildren().add(clash);
  }

  private String effect(Arrival arrival, Choice choice) {
    return switch (choice) {
      case KEEP_BOTH -> words.get("pack.effect.keep_both", String.valueOf(arrival.spareName()));
      case KEEP_MINE -> words.get("pack.effect.keep_mine");
      case REPLACE ->
          words.get(arrival.changesBuiltIn() ? "pack.effect.tuned" : "pack.effect.replace");
    };
  }

  /** Adds one row of buttons, which answers for some files that have the same choices. */
  private ObjectProperty<Choice> ask(VBox into, List<Arrival> arrivals, String keyPrefix) {
    List<Choice> choices = arrivals.getFirst().choices();
    ObjectProperty<Choice> answer = new SimpleObjectProperty<>(choices.getFirst());
    answer.subscribe(now -> arrivals.forEach(arrival -> chosen.put(arrival, now)));
    questions++;
    List<Button> buttons = new ArrayList<>();
    for (Choice choice : choices) {
      String key = Words.keyOf(choice);
      Button button =
          Widgets.button(
              "pack-" + questions + "-" + key,
              words.text(keyPrefix + key),
              () -> answer.set(choice));
      answer.subscribe(now -> Widgets.mark(button, "chosen", now == choice));
      buttons.add(button);
    }
    into.getChildren()
        .add(Widgets.styled(new EvenButtons(buttons.toArray(Button[]::new)), "choices"));
    return answer;
  }
}
