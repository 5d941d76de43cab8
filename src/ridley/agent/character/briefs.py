"""What the talk model is asked for. The openings are a few words, to set it off a new way."""

from random import Random

from ridley.agent.character.talker import Brief

_BRIEFS = {
    "joke": Brief(
        "Tell a short joke about {}.",
        ("Why did the {}", "What did the {} say to", "Why was the {}", "How does the {}"),
        sentences=2,
    ),
    "poem": Brief(
        "Make up two rhyming lines about {}.",
        ("Oh, {},", "Little {},", "Beside the {}", "When the {}", "Softly", "All day the {}"),
    ),
    "say": Brief(
        "Say something about {} to a passer-by.",
        ("Have you ever", "Look at", "I wonder", "Do you think", "I wish", "Today", "If only"),
    ),
    "think": Brief(
        "Have a deep thought about {}.",
        ("Perhaps", "I wonder whether", "Sometimes I feel", "It is strange that", "If I were"),
    ),
    "remember": Brief(
        "What will you remember about the {} that you see?",
        ("Today I saw", "I noticed", "I watched", "I was glad to see"),
    ),
    "dream": Brief(
        "It is dark, and you are asleep. You think of this: {} What do you dream?",
        ("I dream of a", "In my dream, a", "I dream that a"),
    ),
}


def brief_for(action: str, subject: str, rng: Random) -> Brief:
    brief = _BRIEFS[action]
    opening = rng.choice(brief.openings).format(subject)
    return Brief(brief.asks.format(subject), (opening,), brief.sentences, brief.most_tokens)
