"""Headings in Chinese, by their English."""

from ..settings import check_choice
from .sheet import Say

CHINESE = {
    "class": "类别",
    "word": "词",
    "probability": "概率",
    "log score": "对数得分",
    "Verdict: {}": "判定：{}",
    "Verdict: {} (unsure)": "判定：{}（不确定）",
    "Known words: {}": "已知词数：{}",
    # Explanations
    "log-odds": "对数几率",
    "(baseline)": "（基线）",
    "({} more)": "（其余 {} 个）",
    "(total)": "（合计）",
    "{} is the only class": "{}是唯一的类别",
    "{} against {}, P = {}": "{} 对 {}，P = {}",
    "Positive numbers favour {}.": "正数支持{}。",
    "Unsure: it leans to {}, but falls short of the cut.": "不确定：倾向于{}，但未达到阈值。",
    "{} is ruled out by: {}.": "{}被这些词排除：{}。",
    "{} is ruled out by the absence of: {}.": "{}因缺少这些词而被排除：{}。",
    # Tables
    "count in {}": "{}中的计数",
    "(documents, prior)": "（文档数，先验）",
    "Probability table: {} words, α = {}": "概率表：{} 个词，α = {}",
    "The {} most telling words. Exports hold them all.": "区分度最高的 {} 个词。导出时包含全部。",
    # Derivations
    "factor": "因子",
    "1 - {} (absent)": "1 - {}（未出现）",
    "product, sum of logs": "乘积，对数之和",
    "Never seen in training, so ignored: {}": "训练中未见，已忽略：{}",
    "Multiply the factors": "各因子相乘",
    "Divide by the sum of the products": "除以各乘积之和",
    "product / sum": "乘积 / 总和",
    "posterior": "后验概率",
}


def translator(language: str) -> Say:
    check_choice("language", language, ("en", "zh"))

    def say(heading: str, /, *values: object) -> str:
        return (CHINESE[heading] if language == "zh" else heading).format(*values)

    return say
