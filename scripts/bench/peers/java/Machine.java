final class Machine {
    enum Kind { PUSH, DUP, DROP, SWAP, OVER, ROTATE, ADD, REMAINDER, CALL, WHILE }

    record Op(Kind kind, long operand, List<Op> body) {}

    static List<Long> execute(List<Op> code, List<List<Op>> frames, List<Long> stack) {
        while (code != null || frames != null) {
            if (code == null) {
                code = frames.head;
                frames = frames.tail;
                continue;
            }
            Op op = code.head;
            List<Op> next = code.tail;
            switch (op.kind) {
                case PUSH -> stack = new List<>(op.operand, stack);
                case DUP -> stack = new List<>(stack.head, stack);
                case DROP -> stack = stack.tail;
                case SWAP -> stack = new List<>(stack.tail.head, new List<>(stack.head, stack.tail.tail));
                case OVER -> stack = new List<>(stack.tail.head, stack);
                case ROTATE -> {
                    List<Long> third = stack.tail.tail;
                    stack = new List<>(third.head, new List<>(stack.head, new List<>(stack.tail.head, third.tail)));
                }
                case ADD -> stack = new List<>(stack.tail.head + stack.head, stack.tail.tail);
                case REMAINDER -> stack = new List<>(stack.tail.head % stack.head, stack.tail.tail);
                case CALL -> {
                    frames = new List<>(next, frames);
                    next = op.body;
                }
                case WHILE -> {
                    if (stack.head != 0) {
                        frames = new List<>(code, frames);
                        next = op.body;
                    }
                }
            }
            code = next;
        }
        return stack;
    }

    static Op op(Kind kind, Op... body) {
        return new Op(kind, 0, code(body));
    }

    static Op push(long n) {
        return new Op(Kind.PUSH, n, null);
    }

    static List<Op> code(Op... ops) {
        List.Builder<Op> code = new List.Builder<>();
        for (Op op : ops) code.add(op);
        return code.before(null);
    }

    static long run(long n) {
        Op gcd = op(Kind.CALL, op(Kind.WHILE, op(Kind.SWAP), op(Kind.OVER), op(Kind.REMAINDER)), op(Kind.DROP));
        Op loop = op(Kind.WHILE,
                op(Kind.DUP), push(720720), gcd, op(Kind.ROTATE), op(Kind.ADD), op(Kind.SWAP), push(-1), op(Kind.ADD));
        return execute(code(loop, op(Kind.DROP)), null, new List<>(n, new List<>(0L, null))).head;
    }
}
