import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';

const RUNTIME_DOMAIN = 'com.microsoft';
/** The benchmark's baseline uses some that our models don't. */
const RUNTIME_OPERATORS = [
  'BiasGelu',
  'DynamicQuantizeMatMul',
  'MatMulIntegerToFloat',
  'MultiHeadAttention',
  'RotaryEmbedding',
  'SkipLayerNormalization',
];
const DATA_TYPES = {
  Float32Array: DataType.FLOAT,
  Uint8Array: DataType.UINT8,
  Int32Array: DataType.INT32,
  BigInt64Array: DataType.INT64,
};
/** The runtime must find shapes and axes in the graph itself. */
const LARGEST_INLINE_BYTES = 1024;
type Numbers = Float32Array | Uint8Array | Int32Array | BigInt64Array;
type Attribute = number | number[];

function attribute(name: string, value: Attribute) {
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  if (Number.isInteger(value)) return { name, type: AttributeType.INT, i: BigInt(value) };
  return { name, type: AttributeType.FLOAT, f: value };
}

function valueInfo(name: string, elemType: DataType, dims?: (string | number)[]) {
  const dim = dims?.map((size) =>
    typeof size === 'string'
      ? { value: { case: 'dimParam' as const, value: size } }
      : { value: { case: 'dimValue' as const, value: BigInt(size) } },
  );
  return {
    name,
    type: { value: { case: 'tensorType' as const, value: { elemType, shape: dim && { dim } } } },
  };
}

/** Writes an ONNX graph. Methods take and return the names of values. */
export class Graph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  private readonly inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  private readonly outputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];

  input(name: string, type: keyof typeof DATA_TYPES, dims: (string | number)[]): string {
    this.inputs.push(valueInfo(name, DATA_TYPES[type], dims));
    return name;
  }

  output(name: string, value: string): void {
    this.nodes.push({ opType: 'Identity', input: [value], output: [name] });
    this.outputs.push(valueInfo(name, DataType.FLOAT));
  }

  constant(values: Numbers, dims = [values.length]): string {
    const name = `c${this.constants.length}`;
    this.constants.push({
      name,
      dataType: DATA_TYPES[values[Symbol.toStringTag]],
      dims: dims.map(BigInt),
      rawData: new Uint8Array(values.slice().buffer),
    });
    return name;
  }

  /** A shape, or a list of axes. */
  sizes(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  apply(opType: string, input: string[], attributes: Record<string, Attribute> = {}): string {
    const name = `v${this.nodes.length}`;
    this.nodes.push({
      opType,
      domain: RUNTIME_OPERATORS.includes(opType) ? RUNTIME_DOMAIN : '',
      input,
      output: [name],
      attribute: Object.entries(attributes).map(([key, value]) => attribute(key, value)),
    });
    return name;
  }

  /** Moves the large constants out of the graph, and returns them as the file that it will look for at `location`. */
  moveWeightsTo(location: string): Buffer {
    const moved: Uint8Array[] = [];
    let offset = 0;
    for (const constant of this.constants) {
      const bytes = constant.rawData as Uint8Array;
      if (bytes.length <= LARGEST_INLINE_BYTES) continue;
      const place = Object.entries({ location, offset, length: bytes.length });
      constant.externalData = place.map(([key, value]) => ({ key, value: String(value) }));
      constant.dataLocation = DataLocation.EXTERNAL;
      constant.rawData = undefined;
      moved.push(bytes);
      offset += bytes.length;
    }
    return Buffer.concat(moved);
  }

  toBytes(): Uint8Array {
    const model = create(ModelProtoSchema, {
      irVersion: 8n,
      opsetImport: [{ version: 17n }, { domain: RUNTIME_DOMAIN, version: 1n }],
      graph: {
        name: 'encoder',
        node: this.nodes,
        initializer: this.constants,
        input: this.inputs,
        output: this.outputs,
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}
