package toybench.games.bisonlaunch.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Content;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.BisonLaunch;

class BankTest {
  private static final BisonLaunch GAME = new BisonLaunch();
  private static final Content SHIPPED = GAME.content().builtIn();

  private final List<String> warnings = new ArrayList<>();
  @TempDir private Path folder;

  @Test
  void twoWindowsKeepEachOthersCoinsAndTheLongerFlight() {
    Bank first = open();
    Bank second = open();
    first.credit(30, 900);
    first.settle();
    second.credit(5, 100);
    second.credit(7, 400);
    second.settle();
    assertThat(first.settle()).isEqualTo(new Progress(42, 900, new TreeMap<>()));
  }

  @Test
  void anOfferThatAnotherWindowHasTakenIsNotChargedAgain() {
    Bank first = open();
    first.credit(5000, 0);
    Offer offer = glider(SHIPPED, first.settle());
    assertThat(open().buy(offer)).isTrue();
    assertThat(first.buy(offer)).isFalse();
    assertThat(first.settle().coins()).isEqualTo(5000 - offer.price());
    assertThat(first.settle().upgrades()).isEqualTo(Map.of("glider", 1));
  }

  @Test
  void aStepSellsForExactlyItsPriceAndNoLess() {
    Bank bank = open();
    bank.credit(glider(SHIPPED, Progress.NONE).price() - 1, 0);
    assertThat(glider(SHIPPED, bank.settle()).standing()).isEqualTo(Offer.Standing.TOO_DEAR);
    assertThat(bank.buy(glider(SHIPPED, bank.settle()))).isFalse();
    bank.credit(1, 0);
    assertThat(bank.buy(glider(SHIPPED, bank.settle()))).isTrue();
    assertThat(bank.settle().coins()).isZero();
  }

  @Test
  void aPriceThatWasTunedDownSellsNothing() {
    Offer free = glider(SHIPPED.tuned(Map.of("upgrades.glider.price", 0.0)), Progress.NONE);
    assertThat(free.standing()).isEqualTo(Offer.Standing.MARKED_DOWN);
    assertThat(open().buy(free)).isFalse();
  }

  @Test
  void upgradesAndStepsThatTheContentLacksAreKeptButNotFlown() throws IOException {
    Files.writeString(
        folder.resolve("progress.json"),
        """
        {"format": "toybench/bison-launch/progress", "version": 1, "coins": 3, "best": 20,
         "upgrades": {"glider": 40, "jetpack": 2}}\
        """);
    Bank bank = open();
    bank.credit(1, 0);
    RunSetup given = RunSetup.choose(GAME, SHIPPED, 1, null, Map.of("top-speed", "4"));
    assertThat(bank.settle().equip(SHIPPED, given).options())
        .isEqualTo(Map.of("glider", "5", "slam-power", "0", "top-speed", "0"));
    assertThat(glider(SHIPPED, bank.settle()).standing()).isEqualTo(Offer.Standing.MAXED);
    assertThat(open().settle().upgrades()).isEqualTo(Map.of("glider", 40, "jetpack", 2));
    assertThat(warnings).isEmpty();
  }

  private Bank open() {
    return new Bank(folder, warnings::add);
  }

  private static Offer glider(Content content, Progress progress) {
    return Offer.all(content, SHIPPED, progress).stream()
        .filter(offer -> offer.id().equals("glider"))
        .findFirst()
        .orElseThrow();
  }
}
