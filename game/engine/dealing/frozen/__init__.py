"""The released generators. Players hold their game codes, so what they deal may never change."""
