"""The WTForms forms. Labels are in the templates; messages are `Text`, worded there too."""
