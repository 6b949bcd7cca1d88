package io.torchbridge.internal.plans;

import com.google.protobuf.ByteString;
import io.torchbridge.internal.support.Recent;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.CreateTensor;
import io.torchbridge.v1.Describe;
import io.torchbridge.v1.Entries;
import io.torchbridge.v1.Forward;
import io.torchbridge.v1.Payload;
import io.torchbridge.v1.Value;
import io.torchbridge.v1.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Splits a run of commands into its form, which a plan fixes, and its places, which may differ from
 * run to run. {@code KeepPlan} gives the order of the places. A kind of command that it does not
 * name has only its results, and joins a form once the same command has come often.
 */
final class Outline {
  private static final int MAX_PLACES_A_COMMAND = 16_384;
  private static final int MAX_TEXT_LENGTH = 256;
  private static final int MAX_SEEN_WHOLE = 1024;
  private static final int SIGHTINGS_TO_JOIN = 8;
  private static final long MOST_BYTES_A_NUMBER = 12;

  /** Everything but the places. Equal forms with equal places are equal commands. */
  static final class Form {
    private long[] marks = new long[256];
    private Object[] names = new Object[64];
    private int markCount;
    private int nameCount;

    Form copy() {
      Form copy = new Form();
      copy.marks = Arrays.copyOf(marks, markCount);
      copy.names = Arrays.copyOf(names, nameCount);
      copy.markCount = markCount;
      copy.nameCount = nameCount;
      return copy;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Form form
          && Arrays.equals(marks, 0, markCount, form.marks, 0, form.markCount)
          && Arrays.equals(names, 0, nameCount, form.names, 0, form.nameCount);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (int i = 0; i < markCount; i++) {
        hash = 31 * hash + marks[i];
      }
      for (int i = 0; i < nameCount; i++) {
        hash = 31 * hash + names[i].hashCode();
      }
      return Long.hashCode(hash);
    }
  }

  final Form form = new Form();
  final List<Command> commands = new ArrayList<>();
  final List<ByteString> uploads = new ArrayList<>();
  long[] numbers = new long[256];
  boolean[] isHandle = new boolean[256];
  int places;

  private final Recent<Command, Integer> seenWhole = new Recent<>(MAX_SEEN_WHOLE);

  /** The number of the first command. */
  private long first;

  private long textAndDataBytes;
  private boolean fits;

  /** Returns false, and changes nothing, for a command that no plan can hold. */
  boolean add(Command command, long number) {
    if (commands.isEmpty()) {
      first = number;
    }
    int marksBefore = form.markCount;
    int namesBefore = form.nameCount;
    int placesBefore = places;
    long bytesBefore = textAndDataBytes;
    fits = true;
    mark(command.getStream());
    mark(
        (long) command.getKindCase().getNumber() << 16
            | command.getExpectValue() << 2
            | (command.getUnpack() ? 2 : 0)
            | (command.getReply() ? 1 : 0));
    mark(command.getResultsCount());
    for (int i = 0; i < command.getResultsCount(); i++) {
      handle(command.getResults(i));
    }
    kind(command);
    if (fits && places - placesBefore <= MAX_PLACES_A_COMMAND) {
      commands.add(command);
      if (command.hasCreateTensor() && command.getCreateTensor().getData().hasInline()) {
        uploads.add(command.getCreateTensor().getData().getInline());
        textAndDataBytes += command.getCreateTensor().getData().getInline().size();
      }
      return true;
    }
    form.markCount = marksBefore;
    form.nameCount = namesBefore;
    places = placesBefore;
    textAndDataBytes = bytesBefore;
    return false;
  }

  /** A bound on the commands' size when sent in full, which costs far less than the size itself. */
  long mostBytes() {
    return textAndDataBytes + MOST_BYTES_A_NUMBER * (places + form.markCount);
  }

  void clear() {
    textAndDataBytes = 0;
    form.markCount = 0;
    form.nameCount = 0;
    places = 0;
    commands.clear();
    uploads.clear();
  }

  private void kind(Command command) {
    switch (command.getKindCase()) {
      case CALL -> {
        name(command.getCall().getName());
        mark(command.getCall().hasReceiver() ? 1 : 0);
        value(command.getCall().getReceiver());
        arguments(command.getCall().getArguments());
      }
      case FORWARD -> {
        Forward forward = command.getForward();
        mark(forward.getModule());
        mark(forward.getInlineBody());
        arguments(forward.getArguments());
      }
      case FINISH -> {
        fits = !command.getFinish().hasThrown();
        number(command.getFinish().getFrame() - first);
        value(command.getFinish().getValue());
      }
      case RELEASE -> {
        int count = command.getRelease().getHandlesCount();
        fits = count > 0 && count <= MAX_PLACES_A_COMMAND && !command.getRelease().getCollected();
        mark(count);
        for (int i = 0; fits && i < count; i++) {
          handle(command.getRelease().getHandles(i));
        }
      }
      case BACKWARD -> {
        handle(command.getBackward().getTensor());
        arguments(command.getBackward().getArguments());
      }
      case CREATE_TENSOR -> upload(command.getCreateTensor());
      case EVALUATE -> value(command.getEvaluate());
      case GET_ATTRIBUTE -> {
        name(command.getGetAttribute().getName());
        value(command.getGetAttribute().getReceiver());
      }
      case GET_ITEM -> {
        value(command.getGetItem().getReceiver());
        value(command.getGetItem().getKey());
      }
      case SET_ITEM -> {
        handle(command.getSetItem().getTensor());
        value(command.getSetItem().getKey());
        value(command.getSetItem().getValue());
      }
      case COMPUTE_SIZE -> {
        mark(command.getComputeSize().getOperationValue());
        value(command.getComputeSize().getLeft());
        value(command.getComputeSize().getRight());
      }
      case DESCRIBE -> describe(command.getDescribe());
      case STEP -> {
        fits = !command.getStep().hasClosure();
        mark(command.getStep().getOptimizer());
        mark(command.getStep().getScaler());
      }
      case ENTER_MODE -> {
        fits = command.getEnterMode().getSerializedSize() <= MAX_TEXT_LENGTH;
        textAndDataBytes += MAX_TEXT_LENGTH;
        constant(command.getEnterMode());
      }
      case EXIT_MODE -> mark(command.getExitMode().getRemaining());
      case RESUME -> {}
      default -> whole(command);
    }
  }

  /**
   * One that names a new handle at each step would keep its whole stretch from repeating, and a
   * step may well send it a few times.
   */
  private void whole(Command command) {
    fits = command.getSerializedSize() <= MAX_TEXT_LENGTH;
    if (fits) {
      Command fixed = command.toBuilder().clearResults().build();
      int sightings = Objects.requireNonNullElse(seenWhole.get(fixed), 0) + 1;
      seenWhole.put(fixed, Math.min(sightings, SIGHTINGS_TO_JOIN));
      fits = sightings >= SIGHTINGS_TO_JOIN;
      textAndDataBytes += MAX_TEXT_LENGTH;
      constant(fixed);
    }
  }

  private void upload(CreateTensor create) {
    Payload data = create.getData();
    name(create.getDtype());
    mark(data.getSourceCase().getNumber());
    mark(create.getShapeCount());
    for (int i = 0; i < create.getShapeCount(); i++) {
      number(create.getShape(i));
    }
    switch (data.getSourceCase()) {
      case INLINE -> number(0);
      case SHARED -> {
        number(data.getShared().getOffset());
        number(data.getShared().getLength());
      }
      default -> fits = false;
    }
  }

  private void describe(Describe describe) {
    Describe.Facts facts = describe.getRemembered();
    handle(describe.getTensor());
    name(facts.getDtype());
    name(facts.getDevice());
    mark(describe.hasRemembered() ? facts.getShapeCount() : -1);
    for (int i = 0; i < facts.getShapeCount(); i++) {
      number(facts.getShape(i));
    }
  }

  private void arguments(Arguments arguments) {
    mark((long) arguments.getPositionalCount() << 32 | arguments.getKeywordsCount());
    for (int i = 0; i < arguments.getPositionalCount(); i++) {
      value(arguments.getPositional(i));
    }
    for (int i = 0; i < arguments.getKeywordsCount(); i++) {
      name(arguments.getKeywords(i).getName());
      value(arguments.getKeywords(i).getValue());
    }
  }

  private void value(Value value) {
    Value.KindCase kind = value.getKindCase();
    mark(kind.getNumber());
    switch (kind) {
      case KIND_NOT_SET, ELLIPSIS -> {}
      case HANDLE -> handle(value.getHandle());
      case INTEGER -> number(value.getInteger());
      case REAL -> number(Double.doubleToRawLongBits(value.getReal()));
      case BOOLEAN -> mark(value.getBoolean() ? 1 : 0);
      case TEXT -> name(value.getText());
      case DTYPE -> name(value.getDtype());
      case DEVICE -> name(value.getDevice());
      case LAYOUT -> name(value.getLayout());
      case MEMORY_FORMAT -> name(value.getMemoryFormat());
      case COMPLEX -> {
        mark(Double.doubleToRawLongBits(value.getComplex().getReal()));
        mark(Double.doubleToRawLongBits(value.getComplex().getImag()));
      }
      case LIST -> items(value.getList());
      case TUPLE -> items(value.getTuple());
      case SLICE -> items(value.getSlice());
      case MAP -> {
        mark(value.getMap().getEntriesCount());
        fits &= !value.getMap().hasMetadata();
        for (Entries.Entry entry : value.getMap().getEntriesList()) {
          value(entry.getKey());
          value(entry.getValue());
        }
      }
      case BINARY, FUNCTION, SET, TENSOR -> fits = false;
    }
  }

  private void items(Values items) {
    mark(items.getItemsCount());
    fits &= items.getItemsCount() <= MAX_PLACES_A_COMMAND;
    for (int i = 0; fits && i < items.getItemsCount(); i++) {
      value(items.getItems(i));
    }
  }

  private void handle(long id) {
    number(id);
    isHandle[places - 1] = true;
  }

  private void number(long number) {
    if (places == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * places);
      isHandle = Arrays.copyOf(isHandle, 2 * places);
    }
    isHandle[places] = false;
    numbers[places++] = number;
  }

  private void mark(long mark) {
    if (form.markCount == form.marks.length) {
      form.marks = Arrays.copyOf(form.marks, 2 * form.markCount);
    }
    form.marks[form.markCount++] = mark;
  }

  private void name(String name) {
    fits &= name.length() <= MAX_TEXT_LENGTH;
    textAndDataBytes += 3L * name.length();
    constant(name);
  }

  private void constant(Object constant) {
    if (form.nameCount == form.names.length) {
      form.names = Arrays.copyOf(form.names, 2 * form.nameCount);
    }
    form.names[form.nameCount++] = constant;
  }
}
