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
    # Reports
    "{} on {} test documents": "{}：{} 篇测试文档",
    "{}, in {} folds": "{}，{} 折交叉验证",
    "measure": "指标",
    "value": "值",
    "accuracy": "准确率",
    "95% interval": "95% 置信区间",
    "errors": "错误数",
    "error rate": "错误率",
    "ROC area": "ROC 曲线下面积",
    "calibration error": "校准误差",
    "unsure": "不确定",
    "copies of a training text": "与训练文本重复",
    "unreadable, so left out": "无法读取，已跳过",
    "Unreadable, so left out": "无法读取，已跳过",
    "reason": "原因",
    "By class": "各类别",
    "documents": "文档数",
    "precision": "精确率",
    "recall": "召回率",
    "Confusion matrix": "混淆矩阵",
    "true \\ predicted": "真实 \\ 预测",
    "The most confident mistakes: {} of {}": "最自信的 {} 个错误（共 {} 个）",
    "source": "来源",
    "true": "真实",
    "predicted": "预测",
    "misleading words": "误导的词",
    "text": "文本",
    "ROC curve: {}": "ROC 曲线：{}",
    "each class": "各类别",
    "false-positive rate": "假正率",
    "true-positive rate": "真正率",
    "Calibration: honest on the diagonal": "校准：落在对角线上即为准确",
    "probability of the verdict": "判定的概率",
    "Every model": "所有模型",
    "model": "模型",
    "seconds": "秒",
    "Seconds are for training and testing.": "秒数包括训练和测试。",
}


def translator(language: str) -> Say:
    check_choice("language", language, ("en", "zh"))

    def say(heading: str, /, *values: object) -> str:
        return (CHINESE[heading] if language == "zh" else heading).format(*values)

    return say
