"""This package has the rules of 4 på stribe, which import no drawing code, and its figure."""
