"""Stop lists: function words only. Negations stay out, since they carry a review's meaning."""

ENGLISH = """
a about above after again all also am an and any are as at be because been before being below
between both but by can could did do does doing down during each few for from further had has
have having he he'd he'll he's her here hers herself him himself his how i i'd i'll i'm i've if
in into is it it's its itself just let's may me might more most must my myself of off on once
only onto or other our ours ourselves out over own same shall she she'd she'll she's should so
some such than that that's the their theirs them themselves then there there's these they they'd
they'll they're they've this those through to too under until up upon us very was we we'd we'll
we're we've were what what's when where whether which while who who's whom whose why will with
within would yet you you'd you'll you're you've your yours yourself yourselves
"""

CHINESE = """
的 地 得 了 着 过 之 所 吗 呢 吧 啊 呀 哦 嗯 啦 嘛 么 哈
我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 其 其他 其它 其中 其余
这 那 此 该 各 每 某 这个 那个 这些 那些 这里 那里 这样 那样 这么 那么 这种 那种
谁 哪 哪里 哪个 哪些 什么 怎么 怎样 如何 为什么 多少
是 有 在 为 于 以 对 从 向 往 到 把 被 给 让 由 按 比 跟 同 将 对于 关于 由于 为了 根据 按照 通过
和 与 及 或 而 且 并 但 则 即 若 因 以及 或者 而且 并且 但是 可是 然而 不过 因为 所以 因此 于是
如果 虽然 即使 只要 只有 无论 不但 不仅 然后 还是 另外 此外 总之 例如 比如
也 都 就 还 又 再 才 只 已 很 更 最 已经 曾经 正在 一直 会 能 要 可 可以 可能 应该 就是
一 个 些 一个 一些 一种 一样 等 等等 上 下 中 里 时 来 去 之后 之前 以后 以前 时候
"""

STOP_LISTS = {"en": ENGLISH, "zh": CHINESE}
