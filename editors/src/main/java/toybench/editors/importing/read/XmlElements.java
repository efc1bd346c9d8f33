package toybench.editors.importing.read;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/** Parses XML. It passes over a DOCTYPE, loads nothing, and refuses entity declarations. */
final class XmlElements extends DefaultHandler2 {
  private record Open(
      int line,
      String tag,
      Map<String, String> values,
      List<Element> children,
      StringBuilder text) {}

  private final Path file;
  private final Limits limits;
  private final Deque<Open> open = new ArrayDeque<>();
  private final List<Element> roots = new ArrayList<>();
  private @Nullable Locator locator;

  private XmlElements(Path file, Limits limits) {
    this.file = file;
    this.limits = limits;
  }

  static Element parse(Path file, String text, Limits limits) {
    XmlElements handler = new XmlElements(file, limits);
    try {
      parser(handler).parse(new InputSource(new StringReader(text)), handler);
    } catch (SAXException | IOException broken) {
      int line = broken instanceof SAXParseException at ? at.getLineNumber() : handler.line();
      throw handler.refusal(line, "not valid XML: " + broken.getMessage());
    }
    return handler.roots.getFirst();
  }

  private static SAXParser parser(XmlElements handler) {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
      return parser;
    } catch (ParserConfigurationException | SAXException unsupported) {
      throw new IllegalStateException(unsupported);
    }
  }

  @Override
  public void setDocumentLocator(Locator given) {
    locator = given;
  }

  @Override
  public void internalEntityDecl(String name, String value) {
    throw refusal(line(), "a map may not declare XML entities");
  }

  @Override
  public void externalEntityDecl(String name, String publicId, String systemId) {
    internalEntityDecl(name, "");
  }

  @Override
  public void startElement(String uri, String local, String tag, Attributes attributes) {
    if (isCell(tag)) {
      // There may be millions, so they become the text that CSV would have been.
      open.element().text().append(Objects.toString(attributes.getValue("gid"), "0")).append(',');
      return;
    }
    limits
        .element(open.size())
        .ifPresent(excess -> {
          throw refusal(line(), excess);
        });
    Map<String, String> values = new LinkedHashMap<>();
    for (int index = 0; index < attributes.getLength(); index++) {
      values.put(attributes.getQName(index), attributes.getValue(index));
    }
    open.push(new Open(line(), tag, values, new ArrayList<>(), new StringBuilder()));
  }

  @Override
  public void characters(char[] text, int start, int length) {
    open.element().text().append(text, start, length);
  }

  @Override
  public void endElement(String uri, String local, String tag) {
    if (!isCell(tag)) {
      Open done = open.pop();
      Element element =
          new Element(
              file,
              done.line(),
              done.tag(),
              Map.copyOf(done.values()),
              List.copyOf(done.children()),
              done.text().toString().strip());
      (open.isEmpty() ? roots : open.element().children()).add(element);
    }
  }

  private boolean isCell(String tag) {
    String parent = open.isEmpty() ? "" : open.element().tag();
    return tag.equals("tile") && (parent.equals("data") || parent.equals("chunk"));
  }

  private int line() {
    return locator == null ? 1 : locator.getLineNumber();
  }

  private InvalidDocumentException refusal(int line, String message) {
    return new InvalidDocumentException(
        new Problem(file.toString(), Math.max(1, line), "", message));
  }
}
