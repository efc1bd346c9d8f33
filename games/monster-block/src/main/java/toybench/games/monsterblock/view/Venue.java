package toybench.games.monsterblock.view;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;

/** Where a round is played, as the screens speak of it: on a numbered block, or in a city. */
record Venue(GameHost host, Round round) {
  /** A challenge is to a numbered block, and says nothing about a city. */
  static OptionalLong scoreToBeat(GameFlow flow) {
    return MonsterBlock.inCity(flow.setup()) ? OptionalLong.empty() : flow.scoreToBeat();
  }

  boolean isCity() {
    return round.cityName().isPresent();
  }

  /** The text with a key, or with {@code KEY.city}, given the number or the name. */
  ObservableValue<String> text(String key) {
    Words words = host.words();
    return words.following(
        () -> words.get(isCity() ? key + ".city" : key, name(), words.get("game.title")));
  }

  private String name() {
    return round
        .cityName()
        .map(names -> CityList.name(host.words(), names, host.flow().setup().level()))
        .orElse(String.valueOf(round.city().layout().block()));
  }
}
