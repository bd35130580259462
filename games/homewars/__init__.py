"""HomeWars: a home computer shoots down invading bugs."""
